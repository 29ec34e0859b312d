# Model-written; not reviewed by a clinician.
name: Chalazion
synonyms: [Meibomian cyst, Tarsal cyst, Meibomian gland lipogranuloma]
icd10cm: H00.19
urgency: routine
department: ophthalmology
summary: >-
  A patient, often with blepharitis or rosacea, has a slowly growing, painless, firm, rubbery nodule within the upper
  eyelid, away from the margin, present for weeks. The overlying skin is normal and mobile, and the everted lid shows a
  localized granuloma. The eye and vision are normal apart from slight heaviness.
per_100k: 200
age: {newborn: 0, infant: 0.05, child: 0.6, teen: 0.8, young: 1, middle: 0.8, old: 0.4}
female_share: 0.53
course: [weeks, months]
findings:
  eyelid_nodule: 0.95
  painless_eyelid_nodule: 0.78
  eyelid_swelling: 0.45
  skin_nodule: 0.25
  dx.blepharitis: 0.18
  dx.rosacea: 0.1
  eyelid_erythema: 0.12
  gritty_eye: 0.1
  tender_eyelid_nodule: 0.05
  fever: 0.003
  vision_loss: 0.005
  lacrimation: 0.1
settled_by: [Clinical diagnosis, Biopsy if recurrent]
treatments: [supportive, surgery]
