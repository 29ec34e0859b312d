# Model-written; not reviewed by a clinician.
name: Blepharitis
synonyms: [Meibomian gland dysfunction, Seborrheic blepharitis, Chronic blepharitis]
icd10cm: H01.009
urgency: routine
department: ophthalmology
summary: >-
  An adult, often with rosacea or dandruff, has chronic burning, itching and grittiness of both eyes, worst in the
  morning, with crusted lashes. The lid margins are red and thickened with greasy scales or collarettes at the lash
  bases and plugged oil glands. Styes recur. Vision is normal.
per_100k: 300
age: {newborn: 0, infant: 0.02, child: 0.2, teen: 0.3, young: 0.5, middle: 0.8, old: 1}
female_share: 0.55
course: [weeks, months]
findings:
  lid_margin_crusting: 0.88
  eyelid_erythema: 0.65
  gritty_eye: 0.68
  itchy_eyes: 0.55
  eyelid_swelling: 0.38
  red_eye: 0.42
  dry_eyes: 0.3
  lacrimation: 0.28
  dx.rosacea: 0.15
  dx.seborrhoeic_dermatitis: 0.15
  greasy_scale: 0.2
  vision_loss: 0.005
  fever: 0.005
  photophobia: 0.14
  blurred_vision: 0.18
settled_by: [Slit-lamp examination of the lid margins]
treatments: [lifestyle, antibiotics]
