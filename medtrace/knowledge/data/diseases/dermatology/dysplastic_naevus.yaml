# Model-written; not reviewed by a clinician.
name: Dysplastic naevus
synonyms: [Dysplastic nevus, Atypical nevus, Atypical mole, Clark nevus]
icd10cm: D22.9
urgency: routine
department: dermatology
summary: >-
  A fair-skinned young adult with many moles, and sometimes a family history of melanoma, has flat or slightly raised
  lesions over 5 mm on the trunk with fuzzy, irregular borders, mixed tan and brown color and a darker central papule
  like a fried egg. They are stable. Biopsy shows bridging junctional nests, lamellar fibrosis and mild atypia without
  invasion.
per_100k: 60
age: {newborn: 0, infant: 0.002, child: 0.06, teen: 0.3, young: 1, middle: 0.7, old: 0.25}
female_share: 0.5
course: [months, years]
findings:
  pigmented_lesion: 0.98
  irregular_pigmented_lesion: 0.7
  macules: 0.45
  truncal_rash: 0.45
  fair_skin: 0.45
  sun_exposure: 0.4
  family_cancer: 0.25
  changing_skin_lesion: 0.18
  atypical_melanocytes: 0.35
  bleeding_skin_lesion: 0.02
  skin_ulcer: 0.01
settled_by: [Dermoscopy, Excisional biopsy]
treatments: [surgery, observation]
