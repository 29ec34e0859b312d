# Model-written; not reviewed by a clinician.
name: Abusive head trauma
synonyms: [Shaken baby syndrome, Shaken infant syndrome, Non-accidental head injury, Inflicted traumatic brain injury]
icd10cm: T74.4XXA
urgency: emergency
department: paediatrics
is_a: child_physical_abuse
summary: >-
  An infant who had been crying a great deal is brought in lethargic, vomiting, apneic or seizing after time alone with
  a caregiver, with no history of trauma or only a trivial fall. The fontanelle bulges and there may be few external
  marks. Fundoscopy shows bilateral multilayer retinal hemorrhages, CT shows subdural hematomas of mixed age, and
  radiographs show posterior rib or metaphyseal fractures.
per_100k: 2
age: {newborn: 0.35, infant: 1, child: 0.08, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.4
course: [hours, days]
findings:
  retinal_haemorrhages: 0.85
  crescent_collection: 0.85
  reduced_consciousness: 0.82
  seizure: 0.55
  vomiting: 0.45
  bulging_fontanelle: 0.55
  inconsistent_history: 0.65
  apnoea: 0.35
  irritability: 0.45
  poor_feeding: 0.45
  bruising: 0.42
  abusive_fractures: 0.38
  injuries_varying_ages: 0.32
  new_caregiver: 0.35
  macrocephaly: 0.25
  inconsolable_crying: 0.3
  fever: 0.06
  prolonged_pt: 0.05
  fatigue: 0.6
settled_by: [Head CT, Dilated fundoscopy, Skeletal survey]
treatments: [supportive, surgery]
