# Model-written; not reviewed by a clinician.
name: Williams syndrome
synonyms: [Williams-Beuren syndrome, "7q11.23 deletion syndrome"]
icd10cm: Q93.82
urgency: routine
department: genetics
summary: >-
  A strikingly friendly, talkative child with mild intellectual disability approaches strangers without fear. The face
  is elfin, with a broad forehead, puffy eyes, starry irises, a short upturned nose, long philtrum and wide mouth. A
  systolic murmur reflects supravalvular aortic stenosis. Infants feed poorly and have hypercalcemia. Testing shows a
  7q11.23 deletion that includes elastin.
per_100k: 0.5
age: {newborn: 0.2, infant: 0.7, child: 1, teen: 0.2, young: 0.04, middle: 0, old: 0}
female_share: 0.5
course: [months, years]
findings:
  elfin_face: 0.88
  overfriendly: 0.82
  intellectual_disability: 0.72
  developmental_delay: 0.75
  systolic_murmur: 0.68
  right_upper_sternal_murmur: 0.38
  hypercalcaemia: 0.38
  short_stature: 0.42
  failure_to_thrive: 0.38
  flat_face: 0.35
  frontal_bossing: 0.28
  raised_blood_pressure: 0.28
  inattention: 0.35
  deletion_7q: 0.98
  hypocalcaemia: 0.01
  strabismus: 0.38
  motor_delay: 0.6
settled_by: [Chromosomal microarray, Echocardiography and calcium]
treatments: [supportive, surgery]
