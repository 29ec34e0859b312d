# Model-written; not reviewed by a clinician.
name: Caput succedaneum
synonyms: [Newborn scalp edema]
icd10cm: P12.81
urgency: routine
department: paediatrics
summary: >-
  Immediately after a long vertex labor or vacuum delivery, a vigorous newborn has a soft, puffy, pitting swelling of
  the presenting part of the scalp with ill-defined edges that crosses the suture lines and midline. There may be
  molding and slight bruising. Vital signs and hemoglobin are normal and the swelling disappears within a few days.
per_100k: 25
age: {newborn: 1, infant: 0, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.47
course: [hours]
findings:
  newborn_scalp_swelling: 0.98
  crosses_sutures: 0.9
  present_from_birth: 0.75
  prolonged_labour: 0.52
  instrumental_birth: 0.38
  bruising: 0.22
  large_at_birth: 0.18
  limited_by_sutures: 0.02
  boggy_scalp: 0.06
  hypotension: 0.005
  pallor: 0.02
  low_haemoglobin: 0.02
  jaundice: 0.06
settled_by: [Clinical diagnosis]
treatments: [observation]
