# Model-written; not reviewed by a clinician.
name: Fibromuscular dysplasia
synonyms: [Renal artery fibromuscular dysplasia, Fibromuscular hyperplasia]
icd10cm: I77.3
urgency: routine
department: nephrology
summary: >-
  A young or middle-aged woman without vascular risk factors has new, severe or resistant hypertension with headaches,
  pulsatile tinnitus or neck pain. There is a bruit over the abdomen or flank and sometimes the carotid. Renin and
  aldosterone are both raised, with low-normal potassium and normal inflammatory markers. Angiography shows alternating
  stenoses and dilations, a string of beads, in the middle and distal renal artery.
per_100k: 2
age: {newborn: 0, infant: 0.01, child: 0.08, teen: 0.25, young: 1, middle: 0.9, old: 0.25}
female_share: 0.9
course: [months, years]
findings:
  raised_blood_pressure: 0.92
  hypertension: 0.8
  resistant_hypertension: 0.45
  headache: 0.58
  tinnitus: 0.28
  abdominal_bruit: 0.52
  carotid_bruit: 0.25
  neck_pain: 0.17
  string_of_beads_artery: 0.85
  renal_artery_narrowing: 0.65
  raised_renin: 0.68
  raised_aldosterone: 0.58
  hypokalaemia: 0.28
  asymmetric_kidneys: 0.22
  cervical_dissection_seen: 0.12
  raised_esr: 0.03
  low_renin: 0.02
settled_by: [CT or catheter angiography of the renal arteries]
treatments: [medication, interventional]
