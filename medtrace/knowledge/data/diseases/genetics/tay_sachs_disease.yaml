# Model-written; not reviewed by a clinician.
name: Tay-Sachs disease
synonyms: [Hexosaminidase A deficiency, GM2 gangliosidosis, Infantile GM2 gangliosidosis]
icd10cm: E75.02
urgency: routine
department: genetics
summary: >-
  An infant, often of Ashkenazi Jewish ancestry, develops normally for three to six months and then loses motor skills,
  becoming weak and floppy with an exaggerated startle to noise. Hyperreflexia, seizures, blindness and a growing head
  follow. There is a cherry-red spot at each macula, while the liver and spleen are normal in size. Hexosaminidase A is
  deficient.
per_100k: 0.15
age: {newborn: 0.02, infant: 1, child: 0.15, teen: 0.01, young: 0.005, middle: 0, old: 0}
female_share: 0.5
course: [months]
findings:
  developmental_regression: 0.92
  cherry_red_spot: 0.92
  exaggerated_startle: 0.75
  hypotonia: 0.72
  hyperreflexia: 0.52
  seizure: 0.45
  macrocephaly: 0.35
  vision_loss: 0.38
  ashkenazi_ancestry: 0.52
  low_hexosaminidase: 0.98
  motor_delay: 0.6
  poor_feeding: 0.42
  muscle_weakness: 0.55
  hepatosplenomegaly: 0.01
  splenomegaly: 0.01
  hepatomegaly: 0.02
  spasticity: 0.45
  dysphagia: 0.35
settled_by: [Hexosaminidase A activity]
treatments: [supportive]
