# Model-written; not reviewed by a clinician.
name: Melanoma
synonyms: [Malignant melanoma, Cutaneous melanoma, Superficial spreading melanoma, Nodular melanoma,
  Acral lentiginous melanoma, Lentigo maligna melanoma, Amelanotic melanoma, Metastatic melanoma, Desmoplastic melanoma]
icd10cm: C43.9
urgency: urgent
department: dermatology
summary: >-
  A fair-skinned adult with past sunburns, many moles or an affected relative has a pigmented lesion on the back, leg,
  face, sole or nail that has changed over months. It is asymmetric, larger than 6 mm, with irregular borders and shades
  of brown, black, red and blue, and may itch, bleed or become nodular. Biopsy shows invasive atypical melanocytes that
  stain for S-100 and HMB-45.
per_100k: 28
age: {newborn: 0, infant: 0, child: 0.003, teen: 0.02, young: 0.2, middle: 0.6, old: 1}
female_share: 0.43
course: [months, years]
findings:
  pigmented_lesion: 0.92
  irregular_pigmented_lesion: 0.78
  changing_skin_lesion: 0.75
  sun_exposure: 0.5
  fair_skin: 0.4
  bleeding_skin_lesion: 0.22
  itching: 0.22
  skin_nodule: 0.25
  skin_ulcer: 0.15
  lymphadenopathy: 0.14
  subungual_lesion: 0.04
  family_cancer: 0.18
  atypical_melanocytes: 0.92
  uniform_pigmented_lesion: 0.03
  stuck_on_lesion: 0.01
settled_by: [Excisional biopsy, Dermoscopy]
treatments: [surgery, immunotherapy]
