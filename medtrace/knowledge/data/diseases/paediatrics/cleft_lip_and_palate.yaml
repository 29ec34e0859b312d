# Model-written; not reviewed by a clinician.
name: Cleft lip or palate
synonyms: [Cleft lip, Cleft palate, Cleft lip and palate]
icd10cm: Q37.9
urgency: routine
department: paediatrics
term: cleft_lip_palate
summary: >-
  A baby is born with a gap in the lip or the palate. Milk comes through the nose, feeds are slow, and glue ear and
  nasal speech follow.
per_100k: 25
age: {newborn: 1, infant: 0.6, child: 0.1, teen: 0.03, young: 0.02, middle: 0.01, old: 0.005}
female_share: 0.43
findings:
  cleft_lip_palate: 0.98
  present_from_birth: 0.85
  poor_feeding: 0.5
  middle_ear_effusion: 0.35
  speech_delay: 0.2
settled_by: [Examination of the mouth]
treatments: [surgery, supportive]
