# Model-written; not reviewed by a clinician.
name: Subgaleal haemorrhage
synonyms: [Subgaleal hemorrhage, Subgaleal hematoma, Subaponeurotic hemorrhage]
icd10cm: P12.2
urgency: emergency
department: paediatrics
summary: >-
  In the hours after a vacuum-assisted delivery, a newborn develops a diffuse, boggy, fluctuant scalp swelling that
  crosses sutures, shifts with position and spreads to the neck and behind the ears. Head circumference increases. The
  baby becomes pale, tachycardic, floppy and hypotensive, with a falling hematocrit, coagulopathy and later jaundice.
per_100k: 1
age: {newborn: 1, infant: 0.01, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours]
findings:
  newborn_scalp_swelling: 0.98
  boggy_scalp: 0.78
  crosses_sutures: 0.85
  instrumental_birth: 0.88
  pallor: 0.68
  tachycardia: 0.72
  hypotension: 0.48
  low_haemoglobin: 0.78
  macrocephaly: 0.48
  fluctuant_swelling: 0.55
  reduced_consciousness: 0.42
  hypotonia: 0.38
  bruising: 0.38
  jaundice: 0.3
  limited_by_sutures: 0.02
  fatigue: 0.6
settled_by: [Serial head circumference and haematocrit, Cranial ultrasound or CT]
treatments: [supportive]
