# Model-written; not reviewed by a clinician.
name: Pierre Robin sequence
synonyms: [Pierre Robin syndrome, Robin sequence]
icd10cm: Q87.0
urgency: urgent
department: paediatrics
summary: >-
  A newborn has a very small, receding lower jaw, a tongue that falls backward and a U-shaped cleft palate. Noisy
  obstructed breathing, retractions and cyanotic episodes are worse supine and better prone, and feeding is slow with
  choking and poor weight gain. The ears and cheekbones are normal.
per_100k: 0.5
age: {newborn: 1, infant: 0.2, child: 0.01, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [hours, days]
findings:
  micrognathia: 0.99
  glossoptosis: 0.88
  cleft_lip_palate: 0.85
  respiratory_distress: 0.62
  stridor: 0.42
  poor_feeding: 0.78
  cyanosis: 0.32
  choking: 0.28
  failure_to_thrive: 0.35
  present_from_birth: 0.7
  malar_hypoplasia: 0.04
  hypocalcaemia: 0.02
settled_by: [Clinical diagnosis, Airway endoscopy]
treatments: [supportive, surgery]
