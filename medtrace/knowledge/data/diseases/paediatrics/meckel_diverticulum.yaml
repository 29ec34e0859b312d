# Model-written; not reviewed by a clinician.
name: Meckel diverticulum
synonyms: [Meckel's diverticulitis, Bleeding Meckel diverticulum]
icd10cm: Q43.0
urgency: urgent
department: paediatrics
summary: >-
  A boy of about two years passes brick-red or maroon blood per rectum without pain, vomiting or diarrhea. He looks well
  apart from pallor, and the abdomen is soft with no anal fissure. Hemoglobin is low. A technetium-99m pertechnetate
  scan shows a focus of ectopic gastric mucosa in the right lower quadrant. Some present with obstruction or right-sided
  pain.
per_100k: 1.5
age: {newborn: 0.05, infant: 0.7, child: 1, teen: 0.3, young: 0.08, middle: 0.02, old: 0.01}
female_share: 0.3
course: [hours, days, weeks]
findings:
  rectal_bleeding: 0.85
  painless_rectal_bleeding: 0.7
  melaena: 0.18
  currant_jelly_stool: 0.1
  faecal_occult_blood: 0.4
  pallor: 0.42
  low_haemoglobin: 0.62
  tachycardia: 0.28
  rlq_pain: 0.14
  meckel_scan: 0.8
  fever: 0.04
  diarrhoea: 0.04
  vomiting: 0.09
  anal_tear: 0.01
settled_by: [Technetium-99m pertechnetate scan]
treatments: [surgery]
