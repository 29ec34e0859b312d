# Model-written and not reviewed by a clinician. docs/reference/alerts.md explains each field.
# Alerts that follow from a condition's probability and the `urgency` of its profile.

conditions:
  - {rule: emergency_finding, name: "{}", priority: emergency, kind: finding, urgency: emergency, supported: true}
  - {rule: likely_emergency, name: "Suspected: {}", priority: emergency, kind: disease, urgency: emergency, supported: true, entries: 2}
  - {rule: likely_emergencies, name: "Possible: {}", priority: emergency, kind: disease, urgency: emergency, together: 0.5, entries: 2}
  - {rule: possible_emergency_finding, name: "Possible: {}", priority: urgent, kind: finding, urgency: emergency, at_least: 0.2}
  - {rule: possible_emergency, name: "Possible: {}", priority: urgent, kind: disease, urgency: emergency, at_least: 0.2, entries: 2}
  - {rule: urgent_finding, name: "{}", priority: urgent, kind: finding, urgency: urgent, supported: true}
  - {rule: urgent_disease, name: "Suspected: {}", priority: urgent, kind: disease, urgency: urgent, supported: true, entries: 2}

# Among the diseases whose profiles call them emergencies:
diseases:
  # These need care within hours, not minutes. Their severe forms meet other rules.
  same_day: [acalculous_cholecystitis, acquired_haemophilia, acute_appendicitis, acute_cholecystitis, acute_intermittent_porphyria,
    acute_pancreatitis, acute_urinary_retention, alcohol_withdrawal, anaplastic_thyroid_cancer, anterior_shoulder_dislocation,
    bacterial_keratitis, benzodiazepine_withdrawal, burkitt_lymphoma, catatonia, cerebral_amyloid_angiopathy,
    congenital_adrenal_hyperplasia, cytomegalovirus_retinitis, delirium, eczema_herpeticum, elbow_dislocation, flexor_tenosynovitis,
    frostbite, galactosaemia, giant_cell_arteritis, heparin_induced_thrombocytopenia, hereditary_angioedema,
    herpes_zoster_ophthalmicus, hip_fracture, hyperkalaemia, hypermagnesaemia, hyphaema, hypoglycaemia, infective_endocarditis,
    lactic_acidosis, long_qt_syndrome, lunate_dislocation, malaria, mastoiditis, necrotising_otitis_externa, neonatal_conjunctivitis,
    neuromyelitis_optica, oesophageal_foreign_body, oesophageal_varices, peritonsillar_abscess, placenta_accreta, placenta_praevia,
    posterior_shoulder_dislocation, pustular_psoriasis, pyogenic_liver_abscess, rhabdomyolysis, supracondylar_fracture,
    thermal_burn, transient_ischaemic_attack, uraemia, vaso_occlusive_crisis, atrioventricular_block, retinal_detachment,
    skull_fracture, lacunar_stroke]
  # These stand in problem lists, in birth histories or among vaccines for years, or have a limit of their own.
  lasting: [acquired_haemophilia, acute_intermittent_porphyria, anaplastic_thyroid_cancer, anthrax, atrioventricular_block,
    burkitt_lymphoma, cerebral_amyloid_angiopathy, choanal_atresia, cholera, congenital_adrenal_hyperplasia, diphtheria,
    galactosaemia, hereditary_angioedema, hyperkalaemia, hypermagnesaemia, hypoglycaemia, hypokalaemic_periodic_paralysis,
    hypoplastic_left_heart, lactic_acidosis, long_qt_syndrome, malaria, malignant_hyperthermia, maple_syrup_urine_disease,
    mcad_deficiency, neuromyelitis_optica, oesophageal_varices, organic_acidaemia, ornithine_transcarbamylase_deficiency,
    poliomyelitis, rabies, severe_combined_immunodeficiency, sudden_infant_death_syndrome, tetanus, tricuspid_atresia,
    truncus_arteriosus, transposition_of_great_arteries, yellow_fever, sudden_cardiac_arrest, penetrating_trauma, spinal_cord_injury]
  # To suspect these is enough: they are treated, or imaged, before they are known.
  on_suspicion: [acute_compartment_syndrome, acute_limb_ischaemia, acute_mesenteric_ischaemia, anaphylaxis, aortic_dissection,
    bacterial_meningitis, cardiac_tamponade, cauda_equina_syndrome, epiglottitis, febrile_neutropenia, meningococcaemia,
    necrotising_fasciitis, ovarian_torsion, placental_abruption, ruptured_aortic_aneurysm, septic_shock, tension_pneumothorax,
    testicular_torsion, meningitis, intracranial_haemorrhage, stroke, acute_coronary_syndrome,
    ischaemic_stroke, myocardial_infarction, subarachnoid_haemorrhage, sepsis, diabetic_ketoacidosis]
