# Model-written and not reviewed by a clinician. Abbreviations that are spelt out before phrases are looked for.
#
# A key lists spellings, whose letter case counts. The first sense that has no cues, or one cue that holds, is taken.
# `means: null` leaves the abbreviation as it is, and so does having no sense that fits. A cue stands right `before` the
# abbreviation or right `after` it, `near` it (within ten words), or anywhere `in_note`. In a cue, 0 is any number, and ^
# is the start of a statement.

# Heart, lungs and vessels
PE:
  - {means: pulmonary embolism, after: [protocol, ruled out, excluded, is ruled out, was ruled out, confirmed, "on ct", "on ctpa"]}
  - means: examination
    before: ["on", his, her, remainder of, rest of, normal, annual, sports, routine, "h &", my]
    after: [":", "-", unremarkable, normal, wnl, shows, showed, reveals, revealed, notable, significant, benign, vitals, vs, gen, bp,
      afebrile, findings, remarkable, was normal, is normal, was unremarkable]
  - {means: tympanostomy, after: [tube, tubes]}
  - {means: physical education, before: [during, in, school, did, doing], after: [class, lesson, teacher, kit, at school]}
  - {means: pulmonary embolism}
PEs: [{means: pulmonary embolism}]
MI:
  - {means: state, before: ["detroit ,", "lansing ,", "ann arbor ,", "grand rapids ,", "flint ,", "kalamazoo ,", "dearborn ,"]}
AF:
  - {means: afebrile, after: [vss, ", vss", / vss, ", vs"], before: ["vitals :", "vs :"]}
  - {means: anterior fontanelle, after: [soft, flat, open, sunken, bulging, full, normotensive, is soft, is flat]}
AS:
  - {means: aortic stenosis, before: [severe, critical, moderate, mild, calcific, symptomatic, degenerative, bicuspid]}
AR AI:
  - {means: aortic regurgitation, before: [severe, moderate, mild, "0 +"]}
TR:
  - {means: tricuspid regurgitation, before: [severe, moderate, torrential]}
MS:
  - {means: morphine, after: [contin, ir, 0 mg]}
  - {means: mental status, before: [altered, change in, baseline], after: [":", change, changes, exam, alert]}
  - {means: mitral stenosis, near: [mitral, valve, rheumatic, echo, murmur, mva, valvuloplasty, valvotomy, gradient, mr, diastolic]}
  - means: multiple sclerosis
    before: [known, has, with, of, remitting, progressive, "pmh :", pmh, possible, probable, "?", her, his, for]
    after: [relapse, flare, exacerbation, nurse, clinic, diagnosed, dx]
    in_note: [demyelinating, demyelination, oligoclonal, optic neuritis, natalizumab, ocrelizumab, interferon, glatiramer, copaxone,
      avonex, betaseron, fingolimod, fumarate, tysabri, edss]
VT:
  - {means: tidal volume, after: [0 ml, 0 cc], near: [peep, fio2, ventilator]}
VF:
  - {means: visual fields, near: [confrontation, acuity, va, iop, pupils, eom, humphrey, fundi, disc, glaucoma], after: [full, intact]}
  - {means: null, after: [arrest, "0"], near: [zone, zones, transmission, interrogation, check]}
  - {means: ventricular fibrillation, near: [shocked, defibrillated, cpr, rosc, rhythm, arrest]}
CHB:
  - {means: chronic hepatitis b, near: [hbv, hbsag, hbeag, tenofovir, entecavir, hepatology, fibroscan]}
  - {means: complete heart block}
CP:
  - means: cerebral palsy
    before: [spastic, quadriplegic, diplegic, hemiplegic, dyskinetic, athetoid]
    in_note: [gmfcs, diplegia, spastic quadriplegia]
  - {means: costophrenic, after: [angle, angles]}
STD:
  - means: st depression
    before: [mm, horizontal, downsloping, reciprocal, lateral, inferior, anterior, widespread, diffuse]
    near: [ecg, ekg, ste, twi, v1, v2, v3, v4, v5, v6, avf, avl, avr, leads, troponin, trop, sinus, nsr]
ASD:
  - {means: atrial septal defect, near: [secundum, primum, echo, murmur, shunt, vsd, pda, closure, repair, cardiology, pfo]}
  - {means: autism spectrum disorder, near: [adhd, school, speech, behaviour, behavior, sensory, autistic, learning, nonverbal, camhs]}
PDA:
  - {means: posterior descending artery, near: [rca, lad, circumflex, graft, svg, coronary, stent, lima, dominant]}
  - {means: patent ductus arteriosus, near: [echo, murmur, shunt, preterm, ligation, vsd, asd, premature, ductus, infant, closure]}
PAD:
  - {means: peripheral arterial disease, near: [claudication, abi, abpi, cad, htn, bypass, stent, smoker, ulcer, dm, t2dm, copd, ckd]}
PND:
  - {means: postnasal drip, near: [nasal, rhinorrhea, sinus, sneezing, throat, congestion, rhinitis]}
  - {means: postnatal depression, near: [mood, baby, epds, sertraline, postnatal]}
SBP:
  - {means: null, after: ["0", of 0, "<", ">", in the, was, is, ":"]}
  - {means: spontaneous bacterial peritonitis, near: [ascites, ascitic, paracentesis, cirrhosis, tap, varices, pmn]}
PTX ptx: [{means: pneumothorax}]
HAP: [{means: hospital acquired pneumonia}]
AECOPD IECOPD: [{means: copd exacerbation}]
OHS:
  - {means: open heart surgery, near: [cabg, sternotomy, valve]}
PAF: [{means: atrial fibrillation}]
NICM NIDCM: [{means: dilated cardiomyopathy}]
SOBOE soboe SOBE: [{means: dyspnea on exertion}]
WOB wob: [{means: work of breathing}]
palps: [{means: palpitations}]
creps: [{means: crepitations}]

# Gut, kidneys and pelvis
UC:
  - {means: urgent care, before: [at, to, from, by, in], after: [visit, center, centre]}
  - {means: urine culture, after: [sent, pending, grew, ordered, obtained], before: ["ua /", ua and, "ua ,"]}
  - {means: uterine contractions, near: [toco, fhr, cervix, labor, labour]}
  - {means: ulcerative colitis}
GE:
  - {means: gastroesophageal, after: [junction, reflux]}
  - {means: gastroenteritis, before: [viral, acute, "?", likely]}
UGIB: [{means: upper gastrointestinal bleeding}]
LGIB: [{means: lower gastrointestinal bleeding}]
LBO: [{means: large bowel obstruction}]
BNO: [{means: bowels not opened}]
appy: [{means: appendicitis, before: [acute, "?", for, "r / o", likely, perforated]}]
abd Abd ABD abdo Abdo ABDO: [{means: abdominal}]
epig: [{means: epigastric}]
PID:
  - {means: lumbar disc herniation, near: [l4, l5, s1, lumbar, sciatica, disc, slr, spine]}
  - {means: primary immunodeficiency, near: [immunoglobulin, ivig, immunology]}
nit nits Nit Nits NIT nitr:
  - means: nitrite
    near: [urine, dip, dipstick, ua, urinalysis, leuk, leuks, leuc, leucs, leu, le, msu, leukocytes, leucocytes, ketones]
    after: ["+", pos, neg, positive, negative, "-"]
leuks leucs Leuks Leucs leuk leuc Leuk Leuc: [{means: leukocytes}]
HD:
  - {means: hemodynamically, after: [stable, unstable]}
  - {means: hemodialysis, before: ["on", missed], near: [esrd, eskd, fistula, dialysis, mwf]}
PD:
  - {means: peritoneal dialysis, near: [esrd, eskd, effluent, catheter, exchanges, bags, dialysate]}
  - {means: parkinson disease, in_note: [levodopa, sinemet, madopar, careldopa, beneldopa, bradykinesia, ropinirole, pramipexole]}
ED:
  - {means: erectile dysfunction, near: [sildenafil, tadalafil, viagra, cialis, erections, libido]}
RTA:
  - {means: renal tubular acidosis, before: [distal, proximal, type 0, type iv], near: [bicarbonate, acidosis]}
PET:
  - {means: null, after: [scan, ct, / ct, imaging]}
  - {means: preeclampsia, near: [proteinuria, labetalol, gestation, pregnancy, antenatal, midwife, pregnant, iugr, gdm]}
PROM:
  - {means: passive range of motion, near: [arom, flexion, abduction, extension, shoulder, knee, degrees, therapy]}
PVD:
  - {means: posterior vitreous detachment, near: [floaters, flashes, retina, retinal, vitreous, weiss, fundus]}

# Nerves, mind and eyes
sz Sz SZ szs: [{means: seizure}]
GTC GTCS: [{means: generalized tonic clonic seizure}]
LOC:
  - {means: level of consciousness, before: [altered, decreased, reduced, depressed, fluctuating]}
SI:
  - {means: sacroiliac, after: [joint, joints]}
  - {means: suicidal ideation, before: [passive, active, endorses, denies], after: [/ hi, or hi, with plan, with a plan], near: [mood, phq]}
ICH:
  - {means: intracerebral hemorrhage}
GBS:
  - {means: guillain barre syndrome, near: [ivig, areflexia, ascending, fvc, plasmapheresis, weakness, neurology]}
MG:
  - {means: null, before: ["0"], after: ["0"]}
  - {means: myasthenia gravis, in_note: [pyridostigmine, mestinon, achr, thymectomy, ptosis]}
ALS:
  - {means: advanced life support, after: [crew, protocol, algorithm, ambulance, unit, transport], near: [cpr, rosc, adrenaline]}
NPH:
  - {means: isophane insulin, near: [insulin, units, regular, lispro, humulin, novolin, metformin]}
BPD:
  - {means: null, after: ["0"], near: [hc, efw, femur]}
  - {means: bronchopulmonary dysplasia, near: [preterm, premature, nicu, oxygen, prematurity, weeker]}
  - {means: borderline personality disorder, near: [dbt, self harm, ptsd, cutting, psychiatry, psych, overdose]}
CTS: [{means: carpal tunnel syndrome, near: [wrist, hand, median, release, tinel, phalen, emg, splint]}]
CMT:
  - {means: charcot marie tooth disease, near: [neuropathy, cavus, hereditary, pmp22, foot drop]}
HA:
  - {means: null, after: [injection]}
RD: [{means: retinal detachment, near: [retina, retinal, macula, floaters, flashes, vitrectomy, curtain]}]
OD od:
  - {means: null, before: [mg, mcg, g, units, po, "0", tab, puff], near: [os, ou, acuity, iop, eye]}
  - means: overdose
    before: [intentional, deliberate, accidental, staggered, mixed, an, paracetamol, acetaminophen, tylenol, opioid, opiate, heroin,
      tca, polypharmacy, previous, suspected, "?", drug, benzo]
EtOH ETOH etoh Etoh: [{means: alcohol}]
APAP apap: [{means: acetaminophen}]

# Bones, joints and wounds
fx Fx FX fxs frx: [{means: fracture, before: &fracture_before [displaced, undisplaced, nondisplaced, comminuted, spiral, transverse, oblique,
    buckle, greenstick, avulsion, stress, compression, wedge, pathological, supracondylar, midshaft, shaft, colles, hip, nof, femur,
    femoral, tibia, tibial, fibula, fib, ankle, malleolus, metatarsal, toe, calcaneal, patella, pelvic, rami, ramus, rib, ribs, clavicle,
    humerus, humeral, radius, radial, ulna, olecranon, wrist, scaphoid, metacarpal, finger, phalanx, skull, nasal, mandible, vertebral],
    near: [xr, x ray, xray, ct, fall, fell, ortho, cast, splint, orif, dislocation, injury]}]
"#":
  - {means: null, after: ["0"]}
  - {means: fracture, after: [nof, r nof, l nof, neck of femur, distal, surgical neck, shaft, base of, midshaft]}
  - {means: null, before: [^]}
  - means: fracture
    before: *fracture_before
    after: [r, l, right, left, lateral, medial, proximal, clavicle, humerus, radius, ankle, wrist, hip, femur, tibia, rib, ribs, seen]
NOF nof: [{means: neck of femur}]
lac lacs Lac:
  - {means: null, after: ["0 ,", "0 .", 0 mmol, ":"], near: [vbg, abg, gas, ph]}
  - {means: laceration, before: [cm, scalp, chin, lip, finger, hand, forearm, forehead, eyebrow, facial, leg, knee, liver, deep, superficial],
     after: [to, over, "on", repair]}
FB fb FBs:
  - {means: finger breadths, before: ["0"]}
  - {means: foreign body}
RA:
  - {means: room air, before: ["%", "on", "0", "% (", sats, sat]}
  - {means: right atrium, near: [rv, la, lv, atrium, ventricle, echo, tricuspid, ivc, svc], after: [pressure, lead, dilated, enlargement]}
  - means: rheumatoid arthritis
    before: [known, has, with, seropositive, seronegative, erosive, of, "pmh :", pmh, "?", her, his, for, active, early]
    after: [flare, "on", diagnosed, review]
    in_note: [methotrexate, mtx, rheumatology, rheumatologist, synovitis, das28, sulfasalazine, leflunomide, etanercept, ccp]
OA:
  - {means: on arrival, after: [":"]}
  - {means: occiput anterior, near: [vertex, cephalic, delivered, station, fetal]}
  - {means: osteoarthritis}
HNP: [{means: herniated nucleus pulposus}]
DDD:
  - {means: null, near: [pacemaker, pacing, mode, paced]}
  - {means: degenerative disc disease}
TTP:
  - means: thrombotic thrombocytopenic purpura
    near: [adamts13, schistocytes, plasmapheresis, plasma exchange, hus, plasmic, caplacizumab, thrombocytopenia, dic]
FOOSH foosh: [{means: fall on outstretched hand}]

# Tumours
ca Ca CA:
  - {means: null, after: ["0", "n't", ":", "+", "-"]}
  - means: cancer
    before: &organs [breast, lung, colon, bowel, colorectal, rectal, prostate, ovarian, cervical, endometrial, uterine, bladder, renal, kidney,
      pancreatic, gastric, stomach, esophageal, oesophageal, thyroid, skin, testicular, laryngeal, liver, metastatic, cell]
    after: *organs
adenoca adenoCA adenoCa: [{means: adenocarcinoma}]
mets Mets:
  - {means: null, before: ["0"]}
  - {means: metastases}
SCC: [{means: squamous cell carcinoma}]
TCC: [{means: transitional cell carcinoma, near: [bladder, turbt, haematuria, hematuria, ureter, cystoscopy]}]
CRC: [{means: colorectal cancer}]
IDC: [{means: invasive ductal carcinoma, near: [breast, her2, mastectomy, lumpectomy, dcis]}]
MM: [{means: multiple myeloma, near: [paraprotein, bortezomib, lenalidomide, daratumumab, kappa, lambda, lytic]}]
SCD:
  - {means: sickle cell disease, in_note: [hydroxyurea, hydroxycarbamide, hbss, sickle, voc]}
  - {means: sudden cardiac death, near: [fh, fhx, family, brother, father]}
VOC: [{means: sickle cell crisis}]

# Contractions typed without their apostrophe, which the tokenizer has split
nt: [{means: "n't", before: [do, does, did, ca, wo, is, was, are, were, has, have, had, could, would, should]}]
m: [{means: "'m", before: [i]}]
ve: [{means: "'ve", before: [i, we, they]}]
s: [{means: "'s", before: [he, she, there, that]}]

# Words of any note
whz whzs Whz: [{means: wheeze}]
exp: [{means: expiratory, after: [whz, wheeze, wheezes, wheezing, phase]}]
insp: [{means: inspiratory, after: [whz, wheeze, crackles, creps, stridor]}]
sx Sx sxs: [{means: symptoms, before: [urinary, bowel, gi, neuro, visual, eye, resp, systemic, b, "no", uri, viral, cold, flu]}]
neuro: [{means: neurological, after: [sx, symptoms, deficit, deficits]}]
Taco: [{means: tortilla}]
CVA:
  - means: costovertebral angle
    after: [tenderness, tender, pain, ttp, or flank, is benign, nontender, non tender, angle, or suprapubic]
LE: [{means: lower extremity, after: [edema, oedema, swelling, weakness, pain, numbness]}]
BLE RLE LLE: [{means: lower extremity, after: [edema, oedema, swelling, weakness, pain, numbness]}]
BUE RUE LUE UE: [{means: upper extremity, after: [edema, oedema, swelling, weakness, pain, numbness]}]
TM TMs: [{means: tympanic membrane}]
LAD: [{means: lymphadenopathy, before: [cervical, axillary, inguinal, shotty, supraclavicular, "supple , no", tender]}]
LN LNs: [{means: lymph nodes}]
exac: [{means: exacerbation}]
infxn infx: [{means: infection}]
inj: [{means: injury, before: [head, ankle, knee, hand, wrist, finger, back, neck, eye, shoulder, foot]}]
vit Vit VIT: [{means: vitamin, after: [a, b, c, d, e, k, b12, b1, b6, d3]}]
def defic: [{means: deficiency, before: [iron, d, b12, folate, g6pd]}]
dz: [{means: disease}]
synd: [{means: syndrome}]
resp: [{means: respiratory, after: [distress, failure, infection, arrest, depression, tract]}]
pulm: [{means: pulmonary, after: [edema, oedema, embolism, embolus, htn, hypertension, fibrosis, nodule]}]
HTN htn: [{means: hypertension}]
GI: [{means: gastrointestinal, after: [bleed, bleeding, hemorrhage, haemorrhage]}]
msk MSK: [{means: musculoskeletal}]
