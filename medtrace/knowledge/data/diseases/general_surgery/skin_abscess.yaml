# Model-written; not reviewed by a clinician.
name: Skin abscess
synonyms: [Cutaneous abscess, Furuncle, Carbuncle, Boil, Subcutaneous abscess, Furunculosis, Soft tissue abscess,
  Buttock abscess, Gluteal abscess]
icd10cm: L02.91
urgency: urgent
department: general_surgery
summary: >-
  A patient, sometimes with diabetes, injection drug use or staphylococcal carriage, has a painful red lump that has
  grown over several days on the buttock, axilla, neck or limb. It is warm, tender and fluctuant with surrounding
  induration and a central pustule that may drain pus. Fever is mild or absent. Ultrasound shows a fluid collection and
  culture grows Staphylococcus aureus.
per_100k: 600
age: {newborn: 0.1, infant: 0.4, child: 0.4, teen: 0.7, young: 1, middle: 0.8, old: 0.5}
female_share: 0.47
course: [days]
findings:
  fluctuant_swelling: 0.85
  painful_skin_lesion: 0.85
  skin_erythema: 0.85
  skin_nodule: 0.55
  local_warmth: 0.6
  skin_induration: 0.5
  purulent_skin_drainage: 0.5
  localised_swelling: 0.45
  pustules: 0.2
  fever: 0.22
  staph_aureus: 0.65
  injection_drug_use: 0.12
  diabetes: 0.18
  leucocytosis: 0.3
  skin_break: 0.2
  soft_tissue_crepitus: 0.01
settled_by: [Clinical diagnosis, Bedside ultrasound, Pus culture]
treatments: [surgery, antibiotics]
