# Model-written; not reviewed by a clinician.
name: Ankle fracture
synonyms: [Lateral malleolus fracture, Bimalleolar fracture, Trimalleolar fracture, Medial malleolus fracture, Distal
  fibula fracture, Weber fracture, Pilon fracture, Open ankle fracture]
icd10cm: S82.899A
urgency: urgent
department: orthopaedics
summary: >-
  After a twist or a fall the ankle swells at once and the patient cannot take four steps. The back or tip of a
  malleolus is tender, with bruising and sometimes deformity. Radiographs show the fracture.
per_100k: 150
age: {newborn: 0, infant: 0.02, child: 0.35, teen: 1, young: 0.7, middle: 0.85, old: 0.9}
female_share: 0.55
course: [hours, days]
findings:
  ankle_pain: 0.99
  malleolar_tenderness: 0.92
  unable_to_bear_weight: 0.8
  localised_swelling: 0.9
  bruising: 0.55
  twisting_injury: 0.6
  inversion_injury: 0.4
  fall: 0.55
  limb_deformity: 0.25
  reduced_range_of_motion: 0.65
  fracture_seen: 0.97
  sports_activity: 0.22
settled_by: [Ankle X-rays]
treatments: [supportive, surgery]
