# Model-written; not reviewed by a clinician.
name: Thermal burn
synonyms: [Burn injury, Scald, Second-degree burn, Third-degree burn, Partial-thickness burn, Full-thickness burn, Flame
  burn, First-degree burn, Scald burn, Superficial burn, Hand burn, Arm burn, Leg burn, Forearm burn, Foot burn, Facial
  burn, Grease burn, Contact burn, First- and second-degree burns, Burnt hand, Burnt wrist, Burnt arm, Burnt finger,
  Scalded]
labels: [Burn, Major burns]
icd10cm: T30.0
urgency: emergency
department: general_surgery
implies: burn_wound
summary: >-
  A toddler scalded by hot liquid, or an adult caught in a fire, has injured skin. Partial-thickness areas are red,
  moist, blistered, blanching and very painful; full-thickness areas are white, leathery or charred and insensate. Large
  burns cause tachycardia, hypotension, edema, low urine output and hemoconcentration, and circumferential eschar
  restricts limb perfusion or breathing.
per_100k: 130
age: {newborn: 0.05, infant: 0.8, child: 1, teen: 0.5, young: 0.7, middle: 0.5, old: 0.35}
female_share: 0.42
course: [hours]
findings:
  burn_wound: 0.92
  hot_liquid_exposure: 0.45
  fire_exposure: 0.35
  skin_erythema: 0.7
  skin_bullae: 0.6
  painful_skin_lesion: 0.6
  weeping_skin: 0.2
  skin_sloughing: 0.2
  eschar: 0.15
  localised_swelling: 0.3
  tachycardia: 0.45
  hypotension: 0.08
  airway_soot: 0.1
  numbness: 0.1
  oliguria: 0.06
settled_by: [Clinical assessment of depth and area]
treatments: [supportive, surgery]
