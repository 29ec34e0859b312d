# Model-written; not reviewed by a clinician.
name: Riboflavin deficiency
synonyms: [Vitamin B2 deficiency, Ariboflavinosis]
icd10cm: E53.0
urgency: routine
department: general_practice
summary: >-
  A malnourished person with alcohol dependence, an eating disorder or a diet without dairy or meat has cracked red
  lips, fissures at the corners of the mouth, a sore throat and a smooth magenta tongue. There is greasy scaling around
  the nose, itchy light-sensitive eyes with corneal vascularization, and normocytic anemia. Red cell glutathione
  reductase activity is low.
per_100k: 0.3
age: {newborn: 0.02, infant: 0.2, child: 0.5, teen: 0.7, young: 0.8, middle: 0.9, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  angular_cheilitis: 0.88
  glossitis: 0.75
  magenta_tongue: 0.4
  sore_throat: 0.3
  mouth_pain: 0.35
  seborrhoeic_distribution: 0.35
  greasy_scale: 0.25
  photophobia: 0.2
  red_eye: 0.2
  low_haemoglobin: 0.4
  normocytic_anaemia: 0.25
  poor_diet: 0.55
  malnutrition: 0.4
  alcohol_excess: 0.3
  vegan_diet: 0.12
  fatigue: 0.4
settled_by: [Erythrocyte glutathione reductase activity]
treatments: [medication, lifestyle]
