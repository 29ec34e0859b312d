# Model-written; not reviewed by a clinician.
name: Preseptal cellulitis
synonyms: [Periorbital cellulitis, Eyelid cellulitis]
icd10cm: L03.213
urgency: urgent
department: ophthalmology
summary: >-
  After an insect bite, scratch, stye or cold, a young child has a red, warm, swollen, tender eyelid on one side,
  sometimes with mild fever. When the lids are opened the eye is white, with normal vision, normal pupils and full
  painless movements, and it does not protrude. CT shows swelling confined to the tissues in front of the orbital
  septum.
per_100k: 25
age: {newborn: 0.1, infant: 0.7, child: 1, teen: 0.35, young: 0.2, middle: 0.15, old: 0.15}
female_share: 0.46
course: [days]
findings:
  eyelid_swelling: 0.96
  eyelid_erythema: 0.88
  local_warmth: 0.42
  fever: 0.42
  eye_pain: 0.3
  insect_bite: 0.22
  skin_break: 0.22
  recent_viral_illness: 0.22
  leucocytosis: 0.3
  skin_erythema: 0.45
  proptosis: 0.003
  ophthalmoplegia: 0.003
  eye_movement_pain: 0.02
  vision_loss: 0.005
  diplopia: 0.003
settled_by: [Clinical diagnosis, Orbital CT if the eye cannot be assessed]
treatments: [antibiotics]
