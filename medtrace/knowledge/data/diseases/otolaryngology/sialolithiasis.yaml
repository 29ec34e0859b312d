# Model-written; not reviewed by a clinician.
name: Sialolithiasis
synonyms: [Salivary gland stone, Salivary duct stone, Salivary calculus, Submandibular sialolithiasis]
icd10cm: K11.5
urgency: routine
department: otolaryngology
summary: >-
  An adult has recurrent pain and swelling under one side of the jaw that come on with eating or the thought of food and
  subside over an hour or two. The submandibular gland is enlarged and tender, a small hard lump is felt in the floor of
  the mouth, and little saliva comes from the duct. Ultrasound or CT shows a calcified stone.
per_100k: 10
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.12, young: 0.7, middle: 1, old: 0.7}
female_share: 0.44
course: [days, weeks, months]
findings:
  mealtime_gland_swelling: 0.85
  submandibular_swelling: 0.78
  salivary_stone: 0.92
  worse_after_meals: 0.5
  episodic_symptoms: 0.6
  jaw_pain: 0.45
  mouth_pain: 0.38
  parotid_swelling: 0.15
  dry_mouth: 0.22
  dehydration: 0.12
  diuretic: 0.12
  anticholinergic_drug: 0.1
  smoking: 0.32
  duct_pus: 0.1
  fever: 0.07
  weight_loss: 0.01
settled_by: [Ultrasound or non-contrast CT]
treatments: [supportive, interventional, surgery]
