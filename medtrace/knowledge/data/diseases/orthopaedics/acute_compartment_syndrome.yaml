# Model-written; not reviewed by a clinician.
name: Acute compartment syndrome
synonyms: [Compartment syndrome of the leg, Compartment syndrome of the forearm, Acute limb compartment syndrome,
  Compartment syndrome]
icd10cm: T79.A0XA
urgency: emergency
department: orthopaedics
implies: known_compartment_syndrome
summary: >-
  Hours after a tibial or forearm fracture, a crush injury, a tight cast or the restoring of blood flow, a limb is far
  more painful than expected despite analgesia. The compartment is tense and swollen, passive stretch of the toes or
  fingers is agonizing, and tingling follows. Pulses are usually kept until late.
per_100k: 3.5
age: {newborn: 0.01, infant: 0.03, child: 0.3, teen: 1, young: 1, middle: 0.45, old: 0.25}
female_share: 0.2
course: [hours, days]
findings:
  pain_out_of_proportion: 0.75
  tense_compartment: 0.88
  pain_on_passive_stretch: 0.88
  leg_pain: 0.68
  arm_pain: 0.22
  localised_swelling: 0.75
  paraesthesia: 0.6
  numbness: 0.45
  muscle_weakness: 0.28
  trauma: 0.8
  crush_injury: 0.22
  fracture_seen: 0.65
  recent_surgery: 0.3
  reduced_limb_pulses: 0.18
  cold_pale_limb: 0.14
  raised_ck: 0.6
  tachycardia: 0.45
  muscle_tenderness: 0.6
settled_by: [Clinical diagnosis, Compartment pressure measurement]
treatments: [surgery]
