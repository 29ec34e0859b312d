# Model-written; not reviewed by a clinician.
name: Cholesteatoma
synonyms: [Middle ear cholesteatoma, Acquired cholesteatoma, Congenital cholesteatoma, Attic cholesteatoma]
icd10cm: H71.90
urgency: routine
department: otolaryngology
summary: >-
  A patient with years of ear infections or tympanostomy tubes has persistent painless, foul-smelling discharge from one
  ear despite antibiotics, and gradual hearing loss. Otoscopy shows a retraction pocket or perforation in the upper
  eardrum filled with pearly white keratin debris. Hearing loss is conductive. CT shows a soft tissue mass in the middle
  ear eroding the scutum and ossicles.
per_100k: 9
age: {newborn: 0, infant: 0.03, child: 0.7, teen: 1, young: 0.9, middle: 0.8, old: 0.6}
female_share: 0.42
course: [months, years]
findings:
  attic_keratin: 0.9
  chronic_ear_discharge: 0.72
  ear_discharge: 0.8
  hearing_loss: 0.88
  conductive_hearing_loss: 0.8
  recurrent_ear_infections: 0.68
  perforated_eardrum: 0.42
  ear_fullness: 0.3
  tinnitus: 0.22
  vertigo: 0.12
  ear_pain: 0.2
  mastoid_opacification: 0.42
  cleft_lip_palate: 0.04
  facial_weakness: 0.03
  fever: 0.03
  tragal_tenderness: 0.02
settled_by: [Otomicroscopy, CT of the temporal bone, Audiometry]
treatments: [surgery]
