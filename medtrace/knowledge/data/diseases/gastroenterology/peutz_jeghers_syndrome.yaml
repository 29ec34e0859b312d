# Model-written; not reviewed by a clinician.
name: Peutz-Jeghers syndrome
synonyms: [Hereditary intestinal polyposis with pigmentation]
icd10cm: Q85.89
urgency: routine
department: gastroenterology
summary: >-
  A child or young adult has dark brown macules on the lips, buccal mucosa, fingers and soles, with recurrent colicky
  abdominal pain from intussusception, rectal bleeding or iron deficiency. A parent often has the same spots or an early
  cancer. Endoscopy shows multiple hamartomatous polyps with branching smooth muscle, mostly in the small bowel.
per_100k: 0.2
age: {newborn: 0, infant: 0.05, child: 0.8, teen: 1, young: 0.7, middle: 0.12, old: 0.02}
female_share: 0.5
course: [months, years]
findings:
  perioral_pigmentation: 0.93
  hyperpigmentation: 0.6
  hamartomatous_polyps: 0.78
  colonic_polyp: 0.45
  colicky_pain: 0.5
  rectal_bleeding: 0.38
  faecal_occult_blood: 0.35
  low_haemoglobin: 0.48
  microcytosis: 0.32
  bowel_target_sign: 0.18
  family_cancer: 0.38
  family_similar_illness: 0.35
  fever: 0.02
settled_by: [Endoscopy with polyp histology, STK11 gene testing]
treatments: [interventional, observation, surgery]
