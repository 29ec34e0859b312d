# Model-written; not reviewed by a clinician.
name: Cephalohaematoma
synonyms: [Cephalohematoma, Cephalhematoma, Subperiosteal hematoma of the newborn]
icd10cm: P12.0
urgency: routine
department: paediatrics
summary: >-
  Several hours to a day after a vacuum, forceps or prolonged delivery, a well newborn has a firm or fluctuant,
  well-demarcated swelling over one parietal bone that does not cross the suture lines. The overlying skin is normal and
  vital signs are stable. Jaundice may follow, and the lump resolves over weeks, sometimes with a calcified rim.
per_100k: 15
age: {newborn: 1, infant: 0.04, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.42
course: [hours, days]
findings:
  newborn_scalp_swelling: 0.98
  limited_by_sutures: 0.92
  instrumental_birth: 0.62
  prolonged_labour: 0.32
  jaundice: 0.32
  raised_indirect_bilirubin: 0.3
  large_at_birth: 0.22
  fluctuant_swelling: 0.35
  crosses_sutures: 0.02
  hypotension: 0.01
  pallor: 0.03
  seizure: 0.01
settled_by: [Clinical diagnosis, Bilirubin]
treatments: [observation]
