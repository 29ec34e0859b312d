# Model-written; not reviewed by a clinician.
name: Bowen disease
synonyms: [Cutaneous squamous cell carcinoma in situ, Squamous cell carcinoma in situ of the skin,
  Erythroplasia of Queyrat]
icd10cm: D04.9
urgency: routine
department: dermatology
summary: >-
  An older, fair-skinned person has a single slowly enlarging, well-demarcated, red scaly plaque on the lower leg, head
  or hand that has not responded to topical steroids. It is flat and usually causes no symptoms. Biopsy shows atypical
  keratinocytes through the full thickness of the epidermis with an intact basement membrane.
per_100k: 25
age: {newborn: 0, infant: 0, child: 0, teen: 0, young: 0.02, middle: 0.3, old: 1}
female_share: 0.55
course: [months, years]
findings:
  skin_plaques: 0.85
  skin_scaling: 0.85
  skin_erythema: 0.8
  well_demarcated_lesion: 0.75
  non_healing_lesion: 0.5
  changing_skin_lesion: 0.5
  crusting: 0.3
  sun_exposure: 0.55
  fair_skin: 0.5
  sun_exposed_distribution: 0.5
  face_lesion_site: 0.25
  atypical_keratinocytes: 0.9
  full_thickness_atypia: 0.8
  topical_steroid: 0.15
  immunosuppression: 0.1
  itching: 0.15
  skin_ulcer: 0.05
  lymphadenopathy: 0.01
settled_by: [Skin biopsy]
treatments: [surgery, medication]
