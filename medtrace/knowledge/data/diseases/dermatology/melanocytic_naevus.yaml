# Model-written; not reviewed by a clinician.
name: Melanocytic naevus
synonyms: [Melanocytic nevus, Benign nevus, Common mole, Compound nevus, Junctional nevus, Intradermal nevus, Benign
  melanocytic nevus, Congenital melanocytic nevus, Blue nevus, Halo nevus, Spitz nevus, Naevus, Benign mole]
icd10cm: D22.9
urgency: routine
department: dermatology
summary: >-
  A child or young adult has a small, round, symmetric, evenly tan or brown macule or soft dome-shaped papule with a
  smooth regular border, usually under 6 mm. It has been stable for years, resembles the patient's other moles, and does
  not itch, bleed or ulcerate. Biopsy shows orderly nests of bland melanocytes that mature with depth.
per_100k: 500
age: {newborn: 0.1, infant: 0.1, child: 0.5, teen: 0.9, young: 1, middle: 0.6, old: 0.25}
female_share: 0.55
course: [years]
findings:
  pigmented_lesion: 0.96
  uniform_pigmented_lesion: 0.75
  papules: 0.45
  macules: 0.4
  well_demarcated_lesion: 0.45
  fair_skin: 0.2
  present_from_birth: 0.08
  changing_skin_lesion: 0.1
  irregular_pigmented_lesion: 0.03
  bleeding_skin_lesion: 0.02
  atypical_melanocytes: 0.02
settled_by: [Dermoscopy]
treatments: [observation]
