# Model-written; not reviewed by a clinician.
name: Cutaneous squamous cell carcinoma
synonyms: [Squamous cell carcinoma of the skin, Squamous cell skin cancer, Marjolin ulcer]
icd10cm: C44.92
urgency: urgent
department: dermatology
summary: >-
  An older outdoor worker or transplant recipient has a firm, red, scaly or crusted nodule or plaque on the lower lip,
  ear, scalp, face or back of the hand, or in an old burn scar or chronic wound. It has enlarged over months, ulcerates
  with heaped edges, bleeds and does not heal. Biopsy shows invasive atypical keratinocytes with keratin pearls and
  intercellular bridges.
per_100k: 120
age: {newborn: 0, infant: 0, child: 0, teen: 0.001, young: 0.02, middle: 0.28, old: 1}
female_share: 0.36
course: [months, years]
findings:
  keratotic_nodule: 0.55
  skin_ulcer: 0.52
  non_healing_lesion: 0.55
  changing_skin_lesion: 0.6
  skin_nodule: 0.5
  skin_scaling: 0.48
  crusting: 0.35
  face_lesion_site: 0.52
  bleeding_skin_lesion: 0.38
  skin_induration: 0.32
  skin_plaques: 0.3
  sun_exposure: 0.65
  fair_skin: 0.3
  farm_work: 0.2
  immunosuppression: 0.12
  dx.actinic_keratosis: 0.22
  lymphadenopathy: 0.08
  keratin_pearls: 0.85
  atypical_keratinocytes: 0.75
  pearly_papule: 0.03
settled_by: [Skin biopsy]
treatments: [surgery, radiotherapy]
