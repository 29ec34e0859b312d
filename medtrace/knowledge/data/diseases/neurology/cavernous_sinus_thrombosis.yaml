# Model-written; not reviewed by a clinician.
name: Cavernous sinus thrombosis
synonyms: [Septic cavernous sinus thrombosis, Cavernous sinus thrombophlebitis]
icd10cm: G08
urgency: emergency
department: neurology
summary: >-
  Days after a boil on the nose or upper lip, sinusitis or a dental infection, a patient has high fever, severe headache
  and swelling around one eye that spreads to the other. There is proptosis, chemosis, ptosis and painful
  ophthalmoplegia, with abduction lost first, numbness of the forehead and cheek, and papilledema. Contrast imaging
  shows an enlarged cavernous sinus with filling defects.
per_100k: 0.4
age: {newborn: 0.05, infant: 0.2, child: 0.6, teen: 0.9, young: 1, middle: 0.7, old: 0.5}
female_share: 0.45
course: [days]
findings:
  fever: 0.85
  headache: 0.88
  eyelid_swelling: 0.7
  proptosis: 0.75
  chemosis: 0.55
  ophthalmoplegia: 0.8
  abduction_deficit: 0.4
  diplopia: 0.5
  ptosis: 0.5
  facial_numbness: 0.4
  periorbital_pain: 0.4
  eye_pain: 0.4
  papilloedema: 0.3
  vision_loss: 0.25
  confusion: 0.25
  dx.acute_rhinosinusitis: 0.3
  recent_skin_infection: 0.2
  leucocytosis: 0.7
  cavernous_sinus_lesion: 0.5
  staph_aureus: 0.2
  cranial_nerve_palsy: 0.8
  neck_stiffness: 0.28
  photophobia: 0.2
settled_by: [Contrast MRI with venography, Blood cultures]
treatments: [antibiotics, medication, surgery]
