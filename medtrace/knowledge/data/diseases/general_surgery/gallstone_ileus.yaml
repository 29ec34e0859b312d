# Model-written; not reviewed by a clinician.
name: Gallstone ileus
icd10cm: K56.3
urgency: emergency
department: general_surgery
summary: >-
  An elderly woman with a history of gallstones has several days of intermittent crampy abdominal pain, bilious
  vomiting, distension and obstipation. Bowel sounds are high-pitched. Imaging shows dilated small bowel with air-fluid
  levels, air in the biliary tree and a large calcified stone impacted in the terminal ileum.
per_100k: 0.6
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.01, middle: 0.15, old: 1}
female_share: 0.8
course: [days]
findings:
  colicky_pain: 0.7
  vomiting: 0.9
  bilious_vomiting: 0.45
  abdominal_distension: 0.82
  obstipation: 0.65
  hyperactive_bowel_sounds: 0.5
  dehydration: 0.35
  gallstones: 0.65
  ruq_pain: 0.25
  pneumobilia: 0.85
  dilated_small_bowel: 0.85
  bowel_air_fluid_levels: 0.6
  transition_point: 0.4
  jaundice: 0.08
  cholecystectomy: 0.01
settled_by: [Abdominal CT]
treatments: [surgery]
