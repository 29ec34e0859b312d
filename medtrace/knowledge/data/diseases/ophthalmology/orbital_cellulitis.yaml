# Model-written; not reviewed by a clinician.
name: Orbital cellulitis
synonyms: [Postseptal cellulitis, Orbital abscess, Subperiosteal orbital abscess]
icd10cm: H05.019
urgency: emergency
department: ophthalmology
summary: >-
  A child with recent ethmoid sinusitis has fever and a red, swollen, tender eyelid with pain on moving the eye and
  double or reduced vision. The eye is pushed forward, with chemosis and restricted movements, and sometimes an afferent
  pupillary defect. The white count is raised. CT shows opacified sinuses, stranding of the orbital fat and sometimes a
  subperiosteal abscess.
per_100k: 3
age: {newborn: 0.1, infant: 0.45, child: 1, teen: 0.65, young: 0.2, middle: 0.15, old: 0.15}
female_share: 0.38
course: [days]
findings:
  eyelid_swelling: 0.93
  eyelid_erythema: 0.78
  fever: 0.78
  eye_movement_pain: 0.78
  proptosis: 0.72
  ophthalmoplegia: 0.68
  diplopia: 0.38
  vision_loss: 0.35
  chemosis: 0.38
  red_eye: 0.48
  dx.acute_rhinosinusitis: 0.42
  sinus_opacification: 0.38
  coryza: 0.38
  orbital_inflammation: 0.38
  leucocytosis: 0.62
  headache: 0.33
  rapd: 0.1
  facial_numbness: 0.02
settled_by: [Contrast CT of orbits and sinuses]
treatments: [antibiotics, surgery]
