# Model-written; not reviewed by a clinician.
name: Puncture wound
synonyms: [Plantar puncture wound, Nail puncture wound, Puncture wound of foot]
icd10cm: T14.8XXA
urgency: urgent
department: emergency
implies: puncture_wound
summary: >-
  The patient stepped on a nail or was pricked by a sharp object. There is a small, deep, tender hole with little
  bleeding and no spreading redness. Tetanus cover is checked and a retained fragment is sought.
per_100k: 150
age: {newborn: 0.02, infant: 0.5, child: 1, teen: 1, young: 0.8, middle: 0.55, old: 0.7}
female_share: 0.42
course: [hours, days]
findings:
  puncture_wound: 0.95
  skin_break: 0.6
  trauma: 0.55
  foot_pain: 0.45
  localised_swelling: 0.35
  contaminated_wound: 0.3
  foreign_body_seen: 0.05
  fever: 0.02
settled_by: [Examination, X-ray]
treatments: [supportive, antibiotics]
