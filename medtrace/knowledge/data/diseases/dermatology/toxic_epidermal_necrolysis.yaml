# Model-written; not reviewed by a clinician.
name: Toxic epidermal necrolysis
synonyms: [Lyell syndrome]
icd10cm: L51.2
urgency: emergency
department: dermatology
summary: >-
  Weeks after starting a new drug, a febrile and very ill patient has painful dusky skin that blisters and comes away in
  sheets over more than 30 percent of the body, with severe erosions of the mouth, eyes and genitals. The Nikolsky sign
  is positive. Biopsy shows full-thickness epidermal necrosis.
per_100k: 0.2
age: {newborn: 0, infant: 0.1, child: 0.3, teen: 0.4, young: 0.5, middle: 0.7, old: 1}
female_share: 0.58
course: [days]
findings:
  rash: 0.98
  generalised_rash: 0.8
  painful_skin_lesion: 0.85
  extensive_skin_detachment: 0.9
  skin_sloughing: 0.95
  nikolsky_sign: 0.9
  skin_bullae: 0.85
  flaccid_bullae: 0.65
  mucosal_erosions: 0.92
  oral_ulcers: 0.7
  conjunctivitis: 0.65
  fever: 0.92
  malaise: 0.65
  sore_throat: 0.35
  tachycardia: 0.7
  hypotension: 0.2
  target_lesions: 0.3
  new_medication: 0.85
  sulfonamide: 0.22
  anticonvulsant: 0.3
  lamotrigine: 0.12
  allopurinol: 0.15
  necrotic_keratinocytes: 0.95
  raised_urea: 0.35
settled_by: [Clinical diagnosis and drug history, Skin biopsy]
treatments: [supportive, immunotherapy]
