# Model-written; not reviewed by a clinician.
name: Diffuse axonal injury
synonyms: [Traumatic axonal injury, Diffuse traumatic brain injury, Axonal shear injury]
icd10cm: S06.2XAA
urgency: emergency
department: neurosurgery
summary: >-
  After a high-speed collision or other violent deceleration, a young adult is unconscious from the moment of impact and
  remains comatose, with a low Glasgow Coma Scale score and extensor posturing. Head CT looks nearly normal for the
  depth of coma. MRI shows many punctate hemorrhages at the gray-white junction and in the corpus callosum and
  brainstem, with blurring of the gray-white interface.
per_100k: 3
age: {newborn: 0.02, infant: 0.1, child: 0.3, teen: 0.8, young: 1, middle: 0.4, old: 0.2}
female_share: 0.25
course: [hours, days]
findings:
  trauma: 0.98
  head_injury: 0.65
  coma: 0.9
  low_gcs: 0.8
  very_low_gcs: 0.65
  microbleeds: 0.7
  deceleration_injury: 0.45
  posturing: 0.35
  ventilated: 0.5
  normal_brain_imaging: 0.2
  babinski_sign: 0.25
  mass_effect: 0.2
  autonomic_dysfunction: 0.1
  lucid_interval: 0.01
settled_by: [Susceptibility-weighted MRI, Non-contrast head CT]
treatments: [supportive, physiotherapy]
