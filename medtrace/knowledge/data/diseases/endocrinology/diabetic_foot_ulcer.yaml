# Model-written; not reviewed by a clinician.
name: Diabetic foot ulcer
synonyms: [Diabetic foot, Diabetic foot infection, Neuropathic foot ulcer, Malum perforans, Infected diabetic foot
  ulcer, Diabetic foot wound]
icd10cm: E11.621
urgency: urgent
department: endocrinology
summary: >-
  A patient with longstanding, poorly controlled diabetes has a painless, punched-out ulcer surrounded by callus under a
  metatarsal head, toe or heel that has not healed for weeks. Monofilament and vibration sense and ankle reflexes are
  lost, and pulses may be weak. Redness, pus, odor or a probe reaching bone indicate infection. Hemoglobin A1c is high.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0, teen: 0.002, young: 0.08, middle: 0.7, old: 1}
female_share: 0.35
course: [weeks, months]
findings:
  foot_ulcer: 0.96
  diabetes: 0.98
  poor_glycaemic_control: 0.55
  raised_hba1c: 0.68
  hyperglycaemia: 0.58
  numbness: 0.62
  stocking_glove: 0.52
  proprioception_loss: 0.42
  absent_ankle_reflex: 0.3
  reduced_limb_pulses: 0.35
  poor_wound_healing: 0.32
  skin_erythema: 0.42
  purulent_skin_drainage: 0.35
  probe_to_bone: 0.14
  fever: 0.15
  insulin_therapy: 0.42
settled_by: [Clinical diagnosis, Foot radiograph or MRI, Ankle-brachial index]
treatments: [supportive, antibiotics, surgery]
