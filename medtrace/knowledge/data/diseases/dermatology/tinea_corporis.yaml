# Model-written; not reviewed by a clinician.
name: Tinea corporis
synonyms: [Ringworm, Body ringworm, Dermatophytosis of the body, Tinea circinata]
icd10cm: B35.4
urgency: routine
department: dermatology
summary: >-
  A child, wrestler or pet owner has one or several itchy, round, red patches on the trunk or limbs that expand slowly
  over weeks. Each has a raised, scaly advancing border and central clearing. Steroid cream made it spread. The patient
  is otherwise well. Potassium hydroxide preparation of scale from the edge shows branching septate hyphae.
per_100k: 400
age: {newborn: 0.02, infant: 0.2, child: 1, teen: 1, young: 0.7, middle: 0.5, old: 0.35}
female_share: 0.47
course: [weeks]
findings:
  rash: 0.92
  annular_lesion: 0.88
  scaly_border: 0.65
  skin_scaling: 0.85
  itching: 0.8
  skin_erythema: 0.7
  skin_plaques: 0.5
  truncal_rash: 0.42
  well_demarcated_lesion: 0.35
  koh_hyphae: 0.85
  shared_sports_facilities: 0.22
  animal_contact: 0.25
  changing_skin_lesion: 0.25
  fever: 0.01
settled_by: [Potassium hydroxide scraping]
treatments: [medication]
