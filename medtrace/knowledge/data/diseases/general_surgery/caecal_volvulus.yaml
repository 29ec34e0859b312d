# Model-written; not reviewed by a clinician.
name: Caecal volvulus
synonyms: [Cecal volvulus]
icd10cm: K56.2
urgency: emergency
department: general_surgery
summary: >-
  A middle-aged adult, often a woman with earlier self-limited attacks or abdominal surgery, has acute crampy pain,
  vomiting, asymmetric distension and obstipation. The abdomen is tympanitic. Imaging shows a single dilated,
  kidney-shaped cecum displaced toward the left upper quadrant, with dilated small bowel, a collapsed distal colon and a
  whirl in the right lower mesentery.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.01, teen: 0.05, young: 0.5, middle: 1, old: 0.7}
female_share: 0.65
course: [hours, days]
findings:
  abdominal_pain: 0.97
  colicky_pain: 0.55
  rlq_pain: 0.3
  abdominal_distension: 0.85
  vomiting: 0.68
  obstipation: 0.62
  tympanic_abdomen: 0.5
  abdominal_surgery: 0.35
  episodic_symptoms: 0.25
  dilated_colon: 0.85
  coffee_bean_sign: 0.35
  whirl_sign: 0.65
  dilated_small_bowel: 0.5
  transition_point: 0.4
settled_by: [Abdominal CT]
treatments: [surgery]
