# Model-written; not reviewed by a clinician.
name: Dermatofibroma
synonyms: [Benign fibrous histiocytoma, Cutaneous fibrous histiocytoma]
icd10cm: D23.9
urgency: routine
department: dermatology
summary: >-
  A young or middle-aged woman has a small, firm, pink-brown papule or nodule on the lower leg that appeared after an
  insect bite or shaving nick and has not changed. It feels like a button in the skin, is painless, and dimples inward
  when pinched from the sides. Biopsy shows bland dermal spindle cells trapping collagen.
per_100k: 80
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.7
course: [months, years]
findings:
  dimple_sign: 0.82
  skin_nodule: 0.78
  papules: 0.4
  leg_rash: 0.55
  hyperpigmentation: 0.45
  pigmented_lesion: 0.4
  insect_bite: 0.18
  itching: 0.15
  skin_ulcer: 0.01
  changing_skin_lesion: 0.07
settled_by: [Clinical diagnosis]
treatments: [observation, surgery]
