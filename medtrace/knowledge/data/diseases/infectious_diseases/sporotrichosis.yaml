# Model-written; not reviewed by a clinician.
name: Sporotrichosis
synonyms: [Rose gardener's disease, Sporothrix schenckii infection]
icd10cm: B42.9
urgency: routine
department: infectious_diseases
summary: >-
  Weeks after a thorn prick, a gardener has a painless nodule on the hand that ulcerates, followed by a line of similar
  nodules up the arm along the lymphatics. There is little fever, and antibiotics do not help. Culture grows a dimorphic
  fungus with cigar-shaped yeasts.
per_100k: 0.2
age: {newborn: 0, infant: 0.03, child: 0.3, teen: 0.5, young: 0.9, middle: 1, old: 0.8}
female_share: 0.42
course: [weeks, months]
findings:
  skin_nodule: 0.88
  sporotrichoid_spread: 0.75
  skin_ulcer: 0.6
  thorn_injury: 0.55
  soil_exposure: 0.6
  hand_rash: 0.45
  non_healing_lesion: 0.5
  subcutaneous_nodules: 0.5
  lymphadenopathy: 0.22
  cigar_shaped_yeast: 0.6
  fever: 0.06
settled_by: [Fungal culture of a biopsy]
treatments: [medication]
