# Model-written; not reviewed by a clinician.
# How a record and a profile's `settled_by` speak of the tests in tests.yaml.

# The names of each of these are of separate tests, so that a knee X-ray does not stand for one of the wrist.
several: [antiglobulin_test, red_cell_enzymes, myeloproliferative_tests, clotting_factors, thrombophilia_screen,
  haemolysis_screen, b12_and_folate, micronutrients, copper_studies, toxicology, drug_levels, heavy_metals,
  thyroid_antibodies, parathyroid_hormone, pituitary_profile, sex_hormones, insulin_and_c_peptide, endocrine_antibodies,
  gut_hormones, tumour_markers, antinuclear_antibodies, rheumatoid_serology, anca_and_renal_antibodies, complement,
  immune_function, allergy_tests, gut_antibodies, liver_antibodies, neurological_antibodies, genetic_testing,
  metabolic_screen, enzyme_assays, respiratory_panel, tuberculosis_tests, hepatitis_serology, viral_serology,
  zoonotic_serology, parasite_serology, fungal_tests, genital_swab, stool_culture, malabsorption_tests, eye_imaging,
  urodynamics, bone_xray, bedside_ultrasound, soft_tissue_ultrasound, arterial_duplex, face_and_neck_ct, skeletal_ct,
  musculoskeletal_mri, ercp, pet_ct]

# By the `class` of its tests, the words for a technique. Any of them stands for the others in a test's name.
techniques:
  xray: [x-ray, x-rays, x ray, x rays, xray, xrays, xr, radiograph, radiographs, radiography, plain film, plain films]
  ct: [ct, ct scan, ct scans, cat scan, computed tomography]
  mri: [mri, mri scan, mr imaging, magnetic resonance imaging]
  ultrasound: [ultrasound, ultrasound scan, ultrasonography, sonogram, sonography, us, uss, u/s]

# Other words for those of a test's name.
same: {abdo: abdomen, abd: abdomen, abdominal: abdomen, ctap: ct abdomen, a/p: abdomen, pelvic: pelvis, thorax: chest,
  trop: troponin, trops: troponin, tni: troponin, tnt: troponin, hs-troponin: troponin, cx: culture, bcx: blood culture,
  ucx: urine culture, dipstick: urine dipstick, ncct: ct, cth: ct head, lytes: electrolytes, u&es: u&e, ecgs: ecg,
  ekgs: ekg, strep: streptococcal, c-spine: cervical spine, l-spine: lumbar spine}

# A name of two words or more is understood without these.
optional: [test, tests, testing, scan, study, studies, level, levels, analysis, serum, plasma, examination]
# In running text these mean something else more often than a test.
ambiguous: [cta, pt, pet, fish, rf, ama, oct, dat, vip, lp, bal, mma, aso, us, c3, c4, t3, t4, sputum, complement, rhythm strip,
  telemetry, cardiac monitor, haemodynamics, hemodynamics, bone marrow, laparotomy, orchiectomy, orchidectomy, curettage,
  insulin, iron, weight, height]

# In `settled_by`, these open a condition or a purpose, which is no part of the test's name.
provisos: [if, for, to, when, after, in, before, unless, during]

# A record holds a test whose name has one of these after it, or before it.
result_after: [showed, shows, show, showing, shown, revealed, reveals, revealing, demonstrated, demonstrates, demonstrating,
  confirmed, confirms, confirming, found, identified, noted, suggests, suggested, suggestive, indicates, indicated a,
  consistent with, c/w, compatible with, in keeping with, notable for, significant for, remarkable for, reported, read as,
  normal, abnormal, negative, neg, positive, pos, "+ve", "-ve", unremarkable, clear, clean, benign, nad, wnl, nl, ok, fine,
  reassuring, unchanged, stable, nonreactive, reactive, elevated, raised, high, low, flat, grew, growing, no growth,
  no acute, no evidence, no fracture, no bleed, no ischaemic, no ischemic, no st, without acute, nil acute, sinus rhythm,
  sinus tachycardia, sinus tach, sinus bradycardia, nsr, sr, was done, were done, done, performed, obtained, reviewed,
  came back]
result_before: [normal, abnormal, negative, positive, unremarkable, clear, elevated, raised, reassuring, reviewed]
# These count only for a test of another class than `substances`, since a patient may also be "on thyroxine".
procedure_before: ["on", per, underwent, undergone, had a, had an, confirmed by, proven by, shown by]
substances: [blood]
# It does not if its clause has one of these.
not_held: [will, would, should, could, may need, need, needs, needed, plan, planned, planning, order, ordered, ordering,
  request, requested, arrange, arranged, book, booked, schedule, scheduled, consider, considering, recommend, recommended,
  advise, advised, offer, offered, refer, referred, obtain, get, check, recheck, send, sent, drawn, await, awaiting, awaited,
  waiting, pending, outstanding, to follow, to be, to do, to have, to confirm, to show, to rule out, to exclude, to assess,
  to evaluate, to look, to see, r/o, due, tomorrow, next, follow up on, if, unless, once, when, whether, not done,
  not performed, not obtained, not indicated, not needed, not required, not available, not yet, unavailable, never, declined,
  declines, refused, refuses, deferred, cancelled, canceled, unable, cannot, haemolysed, hemolyzed, inadequate, nondiagnostic,
  non-diagnostic, weeks ago, months ago, month ago, years ago, year ago, last year, last month, previous, prior, old, last]
# Nor if one of these comes just before its name, or is all that follows its colon.
lacking: ["no", not, without, none, n/a, nil, tbd, "?"]
