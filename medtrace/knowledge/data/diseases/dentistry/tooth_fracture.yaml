# Model-written; not reviewed by a clinician.
name: Tooth fracture
synonyms: [Fractured tooth, Broken tooth, Chipped tooth, Cracked tooth, Dental fracture, Fractured molar, Ellis
  fracture]
icd10cm: S02.5XXA
urgency: routine
department: dentistry
summary: >-
  After a blow or biting something hard, part of a tooth has broken off. It is sharp, and hurts with cold or chewing.
  Dentin or pulp is exposed, with no facial swelling or fever.
per_100k: 150
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.42
course: [hours, days]
findings:
  toothache: 0.8
  tooth_tenderness: 0.55
  trauma: 0.45
  poor_dentition: 0.35
  mouth_pain: 0.4
  jaw_pain: 0.2
  facial_swelling: 0.06
  fever: 0.01
settled_by: [Dental examination, Dental X-ray]
treatments: [surgery, supportive]
