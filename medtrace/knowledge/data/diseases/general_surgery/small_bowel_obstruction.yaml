# Model-written; not reviewed by a clinician.
name: Small bowel obstruction
synonyms: [SBO, Adhesive small bowel obstruction, Small intestinal obstruction]
icd10cm: K56.609
urgency: emergency
department: general_surgery
implies: known_bowel_obstruction
is_a: bowel_obstruction
summary: >-
  An adult with previous abdominal surgery or a hernia has crampy central abdominal pain, repeated bilious vomiting and
  distension, and has passed no stool or gas. The abdomen is tympanitic and diffusely tender with high-pitched, tinkling
  bowel sounds, and there is dehydration. Imaging shows dilated small bowel loops with multiple air-fluid levels, a
  transition point and a collapsed colon.
per_100k: 70
age: {newborn: 0.03, infant: 0.05, child: 0.05, teen: 0.08, young: 0.25, middle: 0.6, old: 1}
female_share: 0.55
course: [hours, days]
findings:
  abdominal_pain: 0.96
  colicky_pain: 0.68
  vomiting: 0.88
  bilious_vomiting: 0.5
  nausea: 0.75
  abdominal_distension: 0.85
  obstipation: 0.7
  abdominal_surgery: 0.75
  hyperactive_bowel_sounds: 0.62
  tympanic_abdomen: 0.45
  diffuse_abdominal_tenderness: 0.5
  dehydration: 0.35
  tachycardia: 0.45
  empty_rectum: 0.15
  hypokalaemia: 0.2
  dilated_small_bowel: 0.85
  bowel_air_fluid_levels: 0.7
  transition_point: 0.6
  fever: 0.1
  diarrhoea: 0.05
  dilated_colon: 0.03
settled_by: [Abdominal CT, Abdominal radiographs]
treatments: [supportive, surgery]
