# Model-written; not reviewed by a clinician.
name: Cow milk protein allergy
synonyms: [Milk protein allergy, Food protein-induced allergic proctocolitis, Allergic proctocolitis, Milk
  protein-induced enterocolitis, Cow's milk allergy, CMPA]
icd10cm: K52.29
urgency: routine
department: paediatrics
summary: >-
  An infant of two to eight weeks, on cow milk formula or breastfed by a mother who takes dairy, has painless streaks of
  blood and mucus in loose stools, often with spitting up, fussiness and eczema. The baby looks well, with a soft
  abdomen and no fissure or fever. Symptoms clear when milk protein is withdrawn.
per_100k: 20
age: {newborn: 0.6, infant: 1, child: 0.04, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [days, weeks]
findings:
  rectal_bleeding: 0.75
  painless_rectal_bleeding: 0.35
  mucus_in_stool: 0.55
  diarrhoea: 0.58
  faecal_occult_blood: 0.45
  postprandial_vomiting: 0.38
  irritability: 0.38
  formula_fed: 0.58
  breastfed: 0.38
  atopy: 0.32
  eczematous_rash: 0.28
  family_atopy: 0.32
  failure_to_thrive: 0.18
  eosinophilia: 0.18
  fever: 0.01
  abdominal_distension: 0.05
  bilious_vomiting: 0.01
  spitting_up: 0.35
settled_by: [Clinical diagnosis, Elimination of cow milk protein]
treatments: [lifestyle]
