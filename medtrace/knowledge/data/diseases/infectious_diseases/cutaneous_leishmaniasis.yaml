# Model-written; not reviewed by a clinician.
name: Cutaneous leishmaniasis
synonyms: [Oriental sore, Mucocutaneous leishmaniasis, Baghdad boil]
icd10cm: B55.1
urgency: routine
department: infectious_diseases
summary: >-
  Weeks after sandfly bites in the Middle East, Afghanistan or Latin America, a soldier or traveler has a papule on the
  face, arm or leg that slowly enlarges into a painless ulcer with a raised, indurated, volcano-like border and a
  crusted base. It does not respond to antibiotics, and the patient is otherwise well. Biopsy of the edge shows
  amastigotes within macrophages.
per_100k: 0.25
age: {newborn: 0, infant: 0.1, child: 0.6, teen: 0.7, young: 1, middle: 0.6, old: 0.25}
female_share: 0.35
course: [weeks, months]
findings:
  skin_ulcer: 0.85
  non_healing_lesion: 0.65
  papules: 0.4
  skin_nodule: 0.35
  crusting: 0.42
  rolled_border: 0.35
  skin_induration: 0.35
  face_lesion_site: 0.25
  fly_bite: 0.38
  insect_bite: 0.5
  middle_east_exposure: 0.38
  latin_america_exposure: 0.45
  tropical_exposure: 0.85
  military_service: 0.2
  lymphadenopathy: 0.15
  amastigotes: 0.9
  fever: 0.04
  painful_skin_lesion: 0.1
settled_by: [Biopsy of the ulcer edge with PCR]
treatments: [medication]
