# Model-written; not reviewed by a clinician.
name: Stevens-Johnson syndrome
synonyms: [SJS, Stevens-Johnson]
icd10cm: L51.1
urgency: emergency
department: dermatology
summary: >-
  One to eight weeks after starting a sulfonamide, allopurinol or an anticonvulsant, fever and sore throat are followed
  by painful dusky macules on the face and trunk that blister and detach over less than a tenth of the skin. The mouth,
  eyes and genitals are eroded, and the Nikolsky sign is positive.
per_100k: 0.6
age: {newborn: 0, infant: 0.1, child: 0.5, teen: 0.6, young: 0.7, middle: 0.8, old: 1}
female_share: 0.56
course: [days]
findings:
  rash: 0.98
  painful_skin_lesion: 0.7
  mucosal_erosions: 0.92
  oral_ulcers: 0.75
  conjunctivitis: 0.6
  fever: 0.85
  malaise: 0.65
  sore_throat: 0.45
  odynophagia: 0.35
  skin_bullae: 0.75
  flaccid_bullae: 0.45
  nikolsky_sign: 0.7
  skin_sloughing: 0.6
  target_lesions: 0.4
  macules: 0.55
  truncal_rash: 0.7
  facial_rash: 0.55
  new_medication: 0.75
  sulfonamide: 0.2
  anticonvulsant: 0.3
  lamotrigine: 0.12
  carbamazepine: 0.08
  phenytoin: 0.07
  allopurinol: 0.12
  necrotic_keratinocytes: 0.9
  extensive_skin_detachment: 0.03
  dysuria: 0.15
settled_by: [Clinical diagnosis and drug history, Skin biopsy]
treatments: [supportive, immunotherapy]
