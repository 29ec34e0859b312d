# Model-written; not reviewed by a clinician.
name: Vitamin K deficiency bleeding of the newborn
synonyms: [Hemorrhagic disease of the newborn, Vitamin K deficiency bleeding, VKDB, Neonatal vitamin K deficiency]
icd10cm: P53
urgency: emergency
department: paediatrics
is_a: vitamin_k_deficiency
summary: >-
  An exclusively breastfed baby born at home or whose parents declined the vitamin K injection has bruising and bleeding
  from the umbilical stump, gut or circumcision in the first week, or at two to twelve weeks becomes lethargic with a
  bulging fontanelle from intracranial hemorrhage. PT is markedly prolonged, aPTT is often prolonged, and platelets and
  fibrinogen are normal.
per_100k: 0.6
age: {newborn: 1, infant: 0.4, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.45
course: [hours, days]
findings:
  prolonged_pt: 0.98
  prolonged_aptt: 0.78
  home_birth: 0.78
  breastfed: 0.78
  bruising: 0.55
  umbilical_bleeding: 0.42
  gastrointestinal_bleeding: 0.42
  prolonged_bleeding: 0.35
  intracerebral_blood: 0.3
  bulging_fontanelle: 0.22
  reduced_consciousness: 0.3
  seizure: 0.18
  pallor: 0.38
  low_haemoglobin: 0.48
  thrombocytopenia: 0.02
  low_fibrinogen: 0.02
  fever: 0.03
  fatigue: 0.6
settled_by: [Prothrombin time with platelets and fibrinogen]
treatments: [medication, supportive]
