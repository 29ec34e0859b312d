# Model-written; not reviewed by a clinician.
name: Chagas disease
synonyms: [American trypanosomiasis, Trypanosoma cruzi infection, Chagas cardiomyopathy, Chagas heart disease,
  Chronic Chagas disease]
icd10cm: B57.2
urgency: routine
department: infectious_diseases
summary: >-
  An immigrant from rural Bolivia, Brazil or Central America develops exertional dyspnea, edema, palpitations or
  syncope, or progressive dysphagia and severe constipation. There is dilated cardiomyopathy with an apical aneurysm,
  right bundle branch block, megaesophagus or megacolon. Acute infection after a kissing bug bite gives fever and
  painless swelling of one eyelid, with trypomastigotes on the smear. Trypanosoma cruzi serology is positive.
per_100k: 0.8
age: {newborn: 0.03, infant: 0.05, child: 0.2, teen: 0.25, young: 0.7, middle: 1, old: 0.7}
female_share: 0.5
course: [weeks, months, years]
findings:
  latin_america_exposure: 0.97
  immigrant: 0.65
  rural_residence: 0.35
  triatomine_exposure: 0.22
  exertional_dyspnoea: 0.48
  peripheral_oedema: 0.35
  palpitations: 0.3
  syncope: 0.15
  dysphagia: 0.35
  constipation: 0.28
  dilated_oesophagus: 0.28
  dilated_colon: 0.2
  megaviscera: 0.35
  ventricular_dilatation: 0.45
  reduced_ejection_fraction: 0.42
  cxr.cardiomegaly: 0.45
  ecg.right_bundle_branch_block: 0.38
  ecg.left_anterior_fascicular_block: 0.25
  romana_sign: 0.12
  fever: 0.17
  trypanosomes: 0.88
settled_by: [Trypanosoma cruzi serology, ECG and echocardiogram]
treatments: [medication, interventional]
