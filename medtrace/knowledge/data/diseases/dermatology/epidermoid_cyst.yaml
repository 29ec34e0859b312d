# Model-written; not reviewed by a clinician.
name: Epidermoid cyst
synonyms: [Sebaceous cyst, Epidermal inclusion cyst, Epidermal cyst, Infundibular cyst]
icd10cm: L72.0
urgency: routine
department: dermatology
summary: >-
  An adult has a slowly growing, firm, round, mobile, skin-colored nodule on the back, neck, face or scalp, attached to
  the skin with a dark central punctum. It is painless unless it ruptures and becomes red and tender. Squeezing releases
  foul-smelling, cheesy white material. Histology shows a cyst lined by squamous epithelium and filled with laminated
  keratin.
per_100k: 250
age: {newborn: 0, infant: 0.005, child: 0.05, teen: 0.3, young: 1, middle: 1, old: 0.8}
female_share: 0.4
course: [months, years]
findings:
  central_punctum: 0.75
  skin_nodule: 0.7
  soft_tissue_mass: 0.55
  subcutaneous_nodules: 0.35
  soft_mobile_lump: 0.28
  changing_skin_lesion: 0.25
  painful_skin_lesion: 0.18
  skin_erythema: 0.18
  fluctuant_swelling: 0.15
  neck_mass: 0.12
  fever: 0.01
settled_by: [Clinical diagnosis]
treatments: [surgery, observation]
