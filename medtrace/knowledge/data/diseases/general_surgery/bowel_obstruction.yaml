# Model-written; not reviewed by a clinician.
name: Bowel obstruction
synonyms: [Intestinal obstruction]
icd10cm: K56.609
urgency: emergency
department: general_surgery
term: known_bowel_obstruction
summary: >-
  Colicky pain, vomiting and a swollen abdomen come with no stool or wind. Films show dilated loops with fluid levels.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.02, young: 0.2, middle: 0.85, old: 1}
female_share: 0.52
course: [hours, days]
findings:
  abdominal_pain: 0.9
  vomiting: 0.78
  abdominal_distension: 0.8
  obstipation: 0.6
  abdominal_surgery: 0.55
  bowel_air_fluid_levels: 0.65
  dilated_small_bowel: 0.55
  hyperactive_bowel_sounds: 0.35
  fever: 0.08
settled_by: [CT of the abdomen]
treatments: [supportive, surgery]
