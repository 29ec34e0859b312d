# Model-written and not reviewed by a clinician. docs/reference/alerts.md explains each field.
# Red flags: what makes a clinician act before the diagnosis is known. They follow common teaching, not one source.

sets:
  abrupt: [sudden_onset, sudden_chest_pain, sudden_dyspnoea, thunderclap_headache, sudden_vision_loss]
  severe: [severe_pain, pain_score >= 7, severe_abdominal_pain, severe_headache, writhing_in_pain, pain_out_of_proportion]
  feverish: [fever, chills, hypothermia]
  obtunded: [reduced_consciousness, glasgow_coma_scale <= 14]
  altered: [confusion, obtunded]
  faint: [syncope, presyncope, postural_dizziness]
  poorly_perfused: [hypotension, cool_extremities, thready_pulse, ashen, capillary_refill_time >= 3]
  unstable: [poorly_perfused, tachycardia, faint, pallor]
  looks_ill: [toxic_appearance, ashen, altered, cool_extremities]
  breathless: [dyspnoea, respiratory_distress, tachypnoea, hypoxaemia]
  anticoagulated: [known anticoagulant_use, known warfarin, known doac, known heparin, known known_haemophilia]
  immunocompromised: [known chemotherapy, neutropenia, known stem_cell_transplant, known asplenia, known antithyroid_drug,
    known clozapine]
  diabetic: [known diabetes, known insulin_therapy, known sglt2_inhibitor, hyperglycaemia, polydipsia]
  head_struck: [head_injury, head_trauma_signs, skull_fracture_seen]
  injured: [trauma, fall, head_struck, chest_trauma, abdominal_trauma, spinal_injury, high_energy]
  high_energy: [high_energy_injury, deceleration_injury, fall_from_height]
  gut_bleeding: [haematemesis, melaena, gastrointestinal_bleeding]
  belly_pain: [abdominal_pain, pelvic_pain, abdominal_tenderness]
  back_ache: [back_pain, low_back_pain, radicular_leg_pain, dx.lumbar_disc_herniation]
  chest_complaint: [chest_pain, chest_tightness]
  one_sided: [hemiparesis, aphasia, neglect, gaze_deviation, hemisensory_loss, homonymous_hemianopia, crossed_signs]
  legs_weak: [paraparesis, quadriparesis, leg_weakness, foot_drop]
  sphincters: [urinary_retention, sphincter_dysfunction, faecal_incontinence, reduced_anal_tone, raised_residual_volume,
    unaware_incontinence]
  late_pregnant: [late_pregnancy, mid_pregnancy, gestational_age >= 20]
  may_be_pregnant: [pregnant, missed_period, raised_hcg]
  clot_risk: [calf_swelling, long_journey, recent_surgery, immobility, postpartum, pregnant, cancer, haemoptysis,
    known venous_thromboembolism, oestrogen_use, oral_contraceptive]
  poisoned: [overdose, caustic_exposure, toxic_alcohol_exposure, snake_bite]
  badly_injured: [penetrating_injury, major_burn, submersion, strangulation, open_fracture, traumatic_amputation]
  infected: [feverish, suspected sepsis, cxr.pneumonia, spreading_erythema, infected_surgical_wound, cva_tenderness, foul_lochia]

rules:
  # Airway, breathing and circulation
  cardiac_arrest:
    name: Cardiac or respiratory arrest
    emergency:
      - all: [[cardiac_arrest, not_breathing]]
  emergency_response:
    name: An emergency response was called
    remark: The record itself treats this as an emergency.
    emergency: [{all: [[emergency_response]]}]
  airway:
    name: Threatened airway
    urgent_name: Narrowed throat or gullet
    emergency:
      - {all: [[stridor]], unless: [barking_cough, stridor_worse_supine]}
      - all: [[stridor], [respiratory_distress, drooling, cyanosis, hypoxaemia, stridor_at_rest]]
      - all: [[drooling, cannot_swallow], [tripod_posture, muffled_voice, dyspnoea]]
      - {all: [[drooling], [sore_throat, odynophagia, trismus], [feverish, toxic_appearance]], over: 2}
      - all: [[floor_of_mouth_swelling, airway_soot, airway_obstruction]]
      - all: [[choking, small_object_exposure], [cyanosis, stridor, respiratory_distress, cannot_speak, wheeze]]
      - all: [[fire_exposure, burn_wound], [hoarseness, black_sputum, dyspnoea]]
      - all: [[neck_swelling, neck_mass], [dyspnoea, muffled_voice, cannot_swallow], [recent_surgery, thyroid_surgery, trauma, toothache, feverish]]
    urgent: [{all: [[stridor, trismus, uvular_deviation, food_impaction]], unless: [stridor_worse_supine]}]
  anaphylaxis:
    name: Possible anaphylaxis
    urgent_name: Angioedema
    emergency:
      - all: [[airway_swelling]]
      - all: [[angioedema, urticaria, facial_swelling, allergic_reaction],
              [dyspnoea, wheeze, stridor, hoarseness, muffled_voice, dysphagia, drooling, hypotension, faint]]
      - all: [[anaphylaxis_trigger], [wheeze, stridor, hypotension, faint], [abrupt, rash, itching, flushing, vomiting]]
    urgent: [{all: [[angioedema]]}]
  breathing:
    name: Severe difficulty in breathing
    urgent_name: Breathlessness
    emergency:
      - all: [[cannot_speak, silent_chest, gasping, refractory_hypoxaemia, respiratory_muscle_weakness]]
      - {all: [[cyanosis], [breathless, altered, apnoea, choking, hypotonia, seizure, poor_feeding]]}
      - {all: [[grunting, apnoea]], under: 2}
      - all: [[respiratory_distress], [hypoxaemia, marked_tachypnoea, altered, tripod_posture]]
      - all: [[dyspnoea, orthopnoea], [frothy_sputum]]
      - {all: [[oxygen_flow >= 10]], remark: Oxygen is needed at a high flow.}
    urgent:
      - {all: [[hypoxaemia]], unless: [oxygen_saturation > 0, oxygen_tension > 0]}
      - all: [[respiratory_distress, rest_dyspnoea, sudden_dyspnoea, cyanosis]]
      - {all: [[dyspnoea]], unless: [exertional_dyspnoea], over: 50}
      - all: [[dyspnoea], [tachypnoea, tachycardia, hypoxaemia, orthopnoea, fever]]
  tension_pneumothorax:
    name: Possible tension pneumothorax or tamponade
    emergency:
      - all: [[tracheal_deviation], [cxr.pneumothorax, chest_procedure, injured, breathless, hyperresonance, reduced_breath_sounds, absent_breath_sounds]]
      - all: [[absent_breath_sounds, hyperresonance, subcutaneous_emphysema], [abrupt, injured], [breathless, chest_pain]]
      - all: [[diastolic_collapse, haemopericardium, flail_segment]]
      - all: [[pericardial_effusion, muffled_heart_sounds], [hypotension, pulsus_paradoxus, electrical_alternans]]
  shock:
    name: Signs of shock
    urgent_name: Low blood pressure
    emergency:
      - all: [[warm_shock, fluid_refractory_hypotension, vasopressor]]
      - {all: [[severe_hypotension]], unless: [systolic_blood_pressure > 0]}
      - {all: [[hypotension], [tachycardia, altered, cool_extremities, ashen, sweating]], unless: [systolic_blood_pressure > 100]}
      - all: [[cool_extremities, thready_pulse, ashen], [tachycardia, altered, faint, hypotonia]]
      - all: [[ashen], [sweating]]
    urgent: [{all: [[hypotension]], unless: [systolic_blood_pressure > 0]}]
  coronary_syndrome:
    name: Possible acute coronary syndrome
    urgent_name: Chest pain
    emergency:
      - over: 25
        all: [[chest_complaint]]
        any:
          - {pressure_chest_pain: 2, central_chest_pain: 1, severe: 1}
          - {radiation_to_arm_or_jaw: 2, jaw_pain: 1, arm_pain: 1}
          - {sweating: 2, ashen: 2}
          - [nausea, vomiting]
          - [dyspnoea]
          - {faint: 2}
          - {rest_chest_pain: 2, crescendo_chest_pain: 2}
          - {st_depression: 3, t_wave_inversion: 2, ecg.left_bundle_branch_block: 2, hypotension: 3}
          - [known known_coronary_disease, known previous_myocardial_infarction, cocaine_use]
        needed: 3
        unless: [chest_wall_tenderness, relieved_by_rest]
      - {all: [[pressure_chest_pain]], over: 40, unless: [chest_wall_tenderness, relieved_by_rest, exertional_chest_pain]}
      - {all: [[chest_complaint], [rest_chest_pain, crescendo_chest_pain, st_depression, sweating], [relieved_by_rest, chest_wall_tenderness]], over: 40}
      - {all: [[epigastric_pain, jaw_pain, heartburn, arm_pain], [sweating, ashen], [dyspnoea, nausea, vomiting, faint]], over: 45, unless: [fever, diarrhoea]}
    urgent:
      - {all: [[chest_complaint]], over: 30, unless: [chest_wall_tenderness, relieved_by_antacid, burning_chest_pain]}
      - all: [[chest_complaint], [breathless, faint, palpitations, tachycardia]]
  aorta:
    name: Possible aortic dissection or rupture
    urgent_name: Pulsatile abdominal mass
    emergency:
      - all: [[intimal_flap, retroperitoneal_blood, tearing_chest_pain]]
      - all: [[tearing_pain], [chest_pain, back_pain, radiation_to_back, radiation_to_scapula, abdominal_pain, abrupt, sweating]]
      - all: [[chest_pain, back_pain], [unequal_pulses, widened_mediastinum]]
      - all: [[chest_pain], [radiation_to_back, radiation_to_scapula], [abrupt, severe, marfanoid_habitus, one_sided]]
      - all: [[pulsatile_abdominal_mass, known known_aortic_aneurysm, known dx.abdominal_aortic_aneurysm],
              [belly_pain, flank_pain, back_ache, loin_to_groin_pain], [abrupt, severe, faint, poorly_perfused, sweating, tachycardia]]
      - all: [[pulsatile_abdominal_mass], [belly_pain, flank_pain, back_ache, loin_to_groin_pain, faint]]
      - {all: [[belly_pain, flank_pain, back_ache, loin_to_groin_pain], [syncope], [abrupt, severe, sweating, pallor]], over: 55}
    urgent: [{all: [[pulsatile_abdominal_mass]]}]
  pulmonary_embolism:
    name: Possible pulmonary embolism
    topic: pulmonary_embolism
    emergency:
      - all: [[pulmonary_filling_defect]]
      - all: [[dyspnoea, pleuritic_chest_pain, syncope], [clot_risk], [hypoxaemia, tachycardia, hypotension, rv_strain, s1q3t3]]
      - all: [[sudden_dyspnoea, pleuritic_chest_pain, haemoptysis], [calf_swelling, noncompressible_vein]]
      - all: [[dyspnoea], [pleuritic_chest_pain, haemoptysis, syncope], [abrupt], [clot_risk]]
      - {all: [[dyspnoea], [hypoxaemia], [tachycardia]], unless: [fever, wheeze, crackles, productive_cough, retains_co2],
         remark: "Breathlessness, hypoxaemia and a fast pulse, with no fever, wheeze or crackles reported."}
    urgent: [{all: [[dyspnoea, pleuritic_chest_pain], [clot_risk]]}, {all: [[noncompressible_vein]], remark: A deep vein holds a clot.}]
  collapse:
    name: Collapse
    emergency:
      - all: [[syncope], [chest_pain, palpitations, dyspnoea, exertional_syncope, severe_headache, gut_bleeding, marked_bradycardia]]
      - all: [[defibrillator_shock]]
    urgent: [{all: [[syncope]]}]
  palpitations:
    name: Palpitations
    urgent: [{all: [[palpitations], [tachycardia, presyncope, dizziness]]}]
  hypertensive_emergency:
    name: High blood pressure with signs of organ damage
    topic: systolic_blood_pressure
    emergency:
      - all: [[systolic_blood_pressure > 180, diastolic_blood_pressure > 120],
              [altered, seizure, chest_pain, dyspnoea, papilloedema, retinal_haemorrhages, visual_disturbance, blurred_vision, one_sided]]
  limb_ischaemia:
    name: Threatened limb
    urgent_name: Poor blood supply to a limb
    emergency:
      - all: [[cold_pale_limb], [abrupt, severe, numbness, paraesthesia, muscle_weakness], [reduced_limb_pulses, abrupt, severe]]
      - all: [[cold_pale_limb], [pulseless_limb]]
      - all: [[pulseless_limb], [abrupt, severe, numbness, paraesthesia, injured, limb_deformity]]
      - all: [[tense_compartment, pain_on_passive_stretch]]
    urgent: [{all: [[cold_pale_limb, pulseless_limb, digital_gangrene, ischaemic_rest_pain]]}]
  bleeding:
    name: Major bleeding
    urgent_name: Bleeding
    emergency:
      - all: [[major_haemorrhage, massive_haemoptysis]]
      - all: [[blood_loss >= 1000], [unstable, large_bleed, boggy_uterus]]
      - all: [[gut_bleeding], [unstable, dizziness, sweating, altered, severe_anaemia, known varices, known dx.oesophageal_varices, known dx.cirrhosis]]
      - all: [[haematemesis], [melaena, large_bleed, anticoagulated]]
      - all: [[large_bleed], [unstable, dizziness, vomiting, anticoagulated, recent_surgery]]
      - all: [[heavy_vaginal_bleeding, postpartum_bleeding], [unstable, dizziness, boggy_uterus]]
    urgent:
      - all: [[haematemesis, melaena, haemoptysis, heavy_vaginal_bleeding, large_bleed]]
      - {all: [[haematemesis, melaena]], within_days: 60}

  # Infection
  sepsis:
    name: Possible sepsis
    urgent_name: Fever with a risk of sepsis
    topic: sepsis
    sources: [nice_sepsis, sepsis3]
    emergency:
      - {all: [[infected], [altered, hypotension, cool_extremities, ashen, cyanosis, lactate > 2]]}
      - {all: [[infected], [respiratory_rate >= 25, heart_rate > 130, systolic_blood_pressure <= 90]], over: 12}
      - {all: [[infected], [respiratory_rate >= 22], [systolic_blood_pressure <= 100]], over: 12, remark: qSOFA is 2 or more.}
      - {all: [[infected], [heart_rate >= 111], [systolic_blood_pressure <= 100, toxic_appearance, hot_joint, jaundice, hydronephrosis]], over: 12}
      # A fever alone speeds a child's heart, so NICE's limits count here in a child who also looks ill.
      - {all: [[feverish], [heart_rate >= 160], &ill_child [toxic_appearance, hypotonia, few_wet_nappies, oliguria, capillary_refill_time >= 3]], under: 1}
      - {all: [[feverish], [heart_rate >= 150], *ill_child], over: 1, under: 3}
      - {all: [[feverish], [heart_rate >= 140], *ill_child], over: 3, under: 5}
      - {all: [[feverish], [heart_rate >= 130], *ill_child], over: 5, under: 6}
      - {all: [[feverish], [heart_rate >= 120], *ill_child], over: 6, under: 8}
      - {all: [[feverish], [heart_rate >= 115], *ill_child], over: 8, under: 12}
    urgent:
      - {all: [[fever], [heart_rate >= 101, respiratory_rate >= 21, systolic_blood_pressure <= 100]], over: 12}
      - all: [[feverish], [toxic_appearance, known immunosuppression, known immunosuppressant, tropical_exposure, recent_surgery, postpartum, hot_joint]]
      - {all: [[fever]], over: 75}
  neutropenic_sepsis:
    name: Possible neutropenic sepsis
    urgent_name: Possible infection with a risk of neutropenia
    topic: febrile_neutropenia
    sources: [nice_neutropenia]
    emergency: [{all: [[feverish], [chemotherapy, neutropenia, neutrophil_count <= 0.5, known stem_cell_transplant, known asplenia]]}]
    urgent: [{all: [[feverish, sore_throat], [immunocompromised]]}]
  meningitis:
    name: Possible meningitis or meningococcal sepsis
    urgent_name: Non-blanching rash
    emergency:
      - all: [[petechiae, palpable_purpura], [feverish, looks_ill, neck_stiffness]]
      - all: [[neck_stiffness, kernig_brudzinski], [feverish, altered], [headache, photophobia, vomiting, altered, rash]]
      - all: [[feverish], [headache], [photophobia], [vomiting, altered, neck_pain]]
      - all: [[bulging_fontanelle]]
    urgent: [{all: [[petechiae]]}]
  ill_baby:
    name: Seriously ill baby or child
    urgent_name: Baby or child at risk
    sources: [nice_fever]
    emergency:
      - {all: [[hypotonia, lethargy, high_pitched_cry, weak_cry], [poor_feeding, feverish, pallor, ashen, vomiting, cool_extremities, few_wet_nappies]], under: 2}
      - {all: [[bilious_vomiting, currant_jelly_stool]], under: 5}
      - {all: [[cyanosis, weak_femoral_pulses], [poor_feeding, pallor, ashen, tachypnoea]], under: 1}
      - {all: [[legs_drawn_up, paroxysmal_crying], [pallor, lethargy, sausage_mass], [vomiting, rectal_bleeding]], under: 5}
      - {all: [[lethargy, hypotonia], [dehydration, sunken_fontanelle]], under: 12}
    urgent:
      - {all: [[poor_feeding, few_wet_nappies, projectile_vomiting, first_day_jaundice, lethargy]], under: 0.5}
      - {all: [[injuries_varying_ages, patterned_injury, abusive_fractures]], under: 18, remark: The injuries may not be accidental.}
  soft_tissue_infection:
    name: Possible necrotising infection or skin failure
    emergency:
      - all: [[soft_tissue_crepitus, perineal_necrosis, extensive_skin_detachment]]
      - all: [[spreading_erythema, skin_erythema, fever], [pain_out_of_proportion, haemorrhagic_bullae, skin_necrosis]]
      - all: [[nikolsky_sign, skin_sloughing], [mucosal_erosions, oral_ulcers, feverish, new_medication]]

  # Brain, spine and eye
  consciousness:
    name: Reduced consciousness
    urgent_name: Confusion or drowsiness
    sources: [news2]
    emergency:
      - all: [[coma, responds_only_to_stimulus, posturing, cushing_reflex]]
      - all: [[reduced_consciousness], [head_struck, overdose, headache, vomiting, seizure, miosis, bradypnoea, diabetic, asterixis,
               opioid, hypercapnia, confusion_new]]
    urgent: [{all: [[confusion]], unless: [feels_well]}, {all: [[confusion_new, reduced_consciousness]]}]
  stroke:
    name: Signs of a stroke
    urgent_name: Focal neurological symptom
    topic: ischaemic_stroke
    emergency:
      - {all: [[one_sided]], unless: [residual_deficit]}
      - {all: [[one_sided], [abrupt]]}
      - {any: [[facial_weakness], [arm_weakness, leg_weakness, hand_weakness], [dysarthria, speech_change]], needed: 2, unless: [residual_deficit]}
      - {all: [[dysarthria, arm_weakness, facial_weakness, visual_field_defect], [abrupt]], unless: [forehead_weakness]}
      - all: [[vertigo, dizziness], [ataxia, dysmetria, diplopia, dysarthria, central_nystagmus, cannot_stand], [abrupt, headache, neck_pain, central_nystagmus]]
    urgent: [{all: [[dysarthria, facial_weakness, arm_weakness, focal_weakness, transient_deficit, transient_vision_loss]], unless: [residual_deficit]}]
  bleed_in_the_head:
    name: Possible bleeding or pressure in the head
    urgent_name: Head injury or severe headache
    emergency:
      - all: [[thunderclap_headache]]
      - all: [[neck_stiffness], [abrupt], [vomiting, syncope]]
      - all: [[headache], [abrupt], [severe, neck_stiffness, syncope, altered]]
      - all: [[intracerebral_blood, subarachnoid_blood, biconvex_collection, xanthochromia, fixed_pupil, lucid_interval, skull_base_signs]]
      - all: [[crescent_collection, extra_axial_collection, mass_effect], [mass_effect, altered, head_struck, headache], [crescent_collection, extra_axial_collection, altered]]
      - all: [[anisocoria, third_nerve_signs], [severe_hypertension, altered, head_struck, headache]]
      - all: [[head_struck], [altered, seizure, one_sided, csf_leak]]
      - all: [[head_struck], [anticoagulated], [headache, vomiting, syncope, amnesia]]
      - all: [[headache], [papilloedema], [vomiting, altered, seizure]]
    urgent:
      - all: [[head_struck], [anticoagulated, vomiting, syncope, amnesia]]
      - all: [[severe_headache, papilloedema]]
  seizure:
    name: Seizure
    emergency:
      - all: [[prolonged_seizure]]
      - all: [[seizure], [obtunded, cyanosis, overdose, pregnant_or_delivered, hypoxaemia]]
    urgent: [{all: [[seizure]], unless: [known dx.epilepsy, feels_well]}]
  spinal_cord:
    name: Possible compression of the cord or the cauda equina
    urgent_name: Weak limbs or sphincters
    topic: cauda_equina_syndrome
    emergency:
      - all: [[saddle_anaesthesia, cord_compression_seen, epidural_collection, sensory_level]]
      - all: [[back_ache, neck_pain, spinal_tenderness], [sphincters], [legs_weak, numbness, radicular_leg_pain]]
      - all: [[back_ache, neck_pain, spinal_tenderness], [paraparesis, quadriparesis]]
      - all: [[back_ache, neck_pain, spinal_tenderness], [legs_weak, sphincters], [known cancer, feverish, injection_drug_use, injured, anticoagulated]]
      - all: [[injured], [paraparesis, quadriparesis]]
      - all: [[ascending_weakness, descending_paralysis, bulbar_weakness, fatigable_weakness, areflexia, known dx.myasthenia_gravis],
              [dyspnoea, orthopnoea, dysphagia, choking]]
    urgent: [{all: [[paraparesis, quadriparesis, ascending_weakness]]}, {all: [[back_ache], [sphincters]]}]
  sight:
    name: Threat to sight
    emergency:
      - all: [[sudden_vision_loss, globe_rupture_signs, eye_chemical_exposure, hypopyon]]
      - all: [[vision_loss], [abrupt, jaw_claudication, temporal_artery_tenderness, eye_trauma, eye_surgery]]
      - all: [[eye_pain, red_eye, periorbital_pain], [mid_dilated_pupil, hard_eye, intraocular_pressure >= 35]]
      - all: [[eye_pain, red_eye, periorbital_pain], [halos, corneal_clouding], [vomiting, nausea]]
      - all: [[proptosis], [eye_movement_pain, ophthalmoplegia], [feverish, injured]]
    urgent:
      - all: [[curtain_over_vision, jaw_claudication]]
      - all: [[floaters], [photopsia]]
      - all: [[eye_pain, red_eye], [vision_loss, photophobia]]

  # Abdomen and pelvis
  abdomen:
    name: Possible perforation, ischaemia or strangulation in the abdomen
    urgent_name: Acute abdomen
    emergency:
      - all: [[abdominal_rigidity, pneumoperitoneum, peritonism, mesenteric_occlusion, pneumatosis, closed_loop_obstruction]]
      - all: [[belly_pain], [pain_out_of_proportion]]
      - {all: [[belly_pain], [severe], [abrupt, known ecg.atrial_fibrillation]], over: 55, remark: "Abrupt, severe pain at an age of vascular causes."}
      - all: [[belly_pain], [severe, guarding, rebound_tenderness], [poorly_perfused, syncope, lactate > 2]]
      - all: [[irreducible_lump], [vomiting, severe, obstipation, skin_erythema]]
    urgent:
      - all: [[guarding, rebound_tenderness, severe_abdominal_pain, irreducible_lump, mcburney_tenderness, bilious_vomiting]]
      - all: [[obstipation], [vomiting, abdominal_distension]]
  retention:
    name: Retention of urine
    topic: acute_urinary_retention
    urgent: [{all: [[urinary_retention]]}]
  torsion:
    name: Possible torsion of a testis or an ovary
    urgent_name: Scrotal pain
    topic: testicular_torsion
    emergency:
      - all: [[high_riding_testis, reduced_testicular_flow, absent_ovarian_flow]]
      - all: [[scrotal_pain, severe], [absent_cremasteric_reflex]]
      - {all: [[scrotal_pain], [abrupt, severe, vomiting, nausea]], under: 40}
    urgent: [{all: [[scrotal_pain]], within_days: 3}]
  priapism:
    name: Prolonged erection
    topic: priapism
    emergency: [{all: [[prolonged_erection]]}]

  # Pregnancy
  ectopic_pregnancy:
    name: Possible ectopic pregnancy
    urgent_name: Pain or bleeding in early pregnancy
    topic: ectopic_pregnancy
    emergency:
      - all: [[tubal_pregnancy_seen]]
      - {all: [[may_be_pregnant], [belly_pain, vaginal_bleeding, adnexal_mass, empty_uterus], [shoulder_tip_pain, faint, poorly_perfused, guarding, severe, pelvic_free_fluid, free_fluid]],
         sex: F, over: 10, under: 56, unless: [late_pregnant]}
    urgent: [{all: [[may_be_pregnant], [belly_pain, vaginal_bleeding]], sex: F, over: 10, under: 56, unless: [late_pregnant]}]
  preeclampsia:
    name: Possible severe pre-eclampsia
    topic: preeclampsia
    sources: [mewc]
    emergency:
      - all: [[pregnant_or_delivered], [systolic_blood_pressure >= 140, diastolic_blood_pressure >= 90, new_hypertension_in_pregnancy],
              [headache, visual_disturbance, blurred_vision, photopsia, ruq_pain, epigastric_pain, clonus, dyspnoea, thrombocytopenia]]
      - all: [[pregnant_or_delivered], [headache], [visual_disturbance, blurred_vision, photopsia], [ruq_pain, epigastric_pain, facial_swelling, severe]]
  obstetric:
    name: Obstetric emergency
    urgent_name: Warning sign in pregnancy
    emergency:
      - all: [[prolapsed_cord, rigid_uterus, retroplacental_haematoma, loss_of_station, inverted_fundus, turtle_sign, fetal_distress]]
      - all: [[late_pregnant], [heavy_vaginal_bleeding, painless_vaginal_bleeding, large_bleed]]
      - all: [[late_pregnant], [vaginal_bleeding], [belly_pain, uterine_tenderness, reduced_fetal_movement, injured]]
      - all: [[late_pregnant], [severe_abdominal_pain]]
      - all: [[boggy_uterus], [unstable, vaginal_bleeding, postpartum_bleeding, large_bleed]]
    urgent: [{all: [[late_pregnant], [vaginal_bleeding, reduced_fetal_movement, ruptured_membranes, uterine_contractions]]}]

  # Metabolism, poisons, the mind and injury
  transfusion_reaction:
    name: Possible reaction to a transfusion
    emergency: [{all: [[during_transfusion], [feverish, flank_pain, dyspnoea, hypotension, dark_urine]]}]
  autonomic_dysreflexia:
    name: Possible autonomic dysreflexia
    topic: autonomic_dysreflexia
    emergency: [{all: [[known quadriparesis, known paraparesis, known spinal_injury], [headache], [raised_blood_pressure]]}]
  ketoacidosis:
    name: Possible diabetic ketoacidosis
    urgent_name: Very high glucose
    topic: diabetic_ketoacidosis
    sources: [jbds]
    emergency:
      - all: [[diabetic], [kussmaul_breathing, fruity_breath]]
      - all: [[diabetic], [ketosis, ketonuria], [vomiting, altered, tachypnoea, acidaemia, metabolic_acidosis]]
      - all: [[severe_hyperglycaemia, meter_reads_high], [vomiting, altered, tachypnoea]]
    urgent: [{all: [[meter_reads_high]]}]
  hypoglycaemia:
    name: Low glucose with symptoms
    topic: glucose
    emergency: [{all: [[hypoglycaemia], [altered, seizure, dysarthria, aggression]]}]
  adrenal_crisis:
    name: Possible adrenal crisis
    topic: adrenal_crisis
    emergency:
      - all: [[known known_adrenal_insufficiency, steroid_withdrawal], [vomiting, hypotension, altered, faint]]
  poisoning:
    name: Poisoning or overdose
    urgent_name: Swallowed object or exposure
    emergency:
      - all: [[suspected poisoned, suspected swallowed_battery]]
      - all: [[carbon_monoxide_exposure, cyanide_exposure, known pesticide_exposure, mushroom_ingestion], [altered, faint, vomiting, headache, miosis, hypersalivation]]
      - all: [[miosis], [bradypnoea, obtunded]]
      - all: [[clonus, muscle_rigidity], [fever, agitation], [serotonergic_drug, dopamine_blocker, mdma_use]]
      - all: [[clonus, muscle_rigidity], [fever], [agitation, altered]]
      - all: [[alcohol_cessation], [seizure, hallucinations, confusion]]
    urgent: [{all: [[swallowed_object, carbon_monoxide_exposure]]}]
  suicide:
    name: Risk to life from suicide or violence
    urgent_name: Thoughts or acts of harm
    emergency:
      - all: [[suicide_plan, voices_command_harm]]
      - all: [[suicide_attempt]]
      - all: [[suicidal_ideation, homicidal_ideation, thoughts_of_harming_baby], [auditory_hallucinations, delusions, lethal_means, overdose]]
      - all: [[postpartum], [bizarre_behaviour, delusions, hallucinations]]
    urgent: [{all: [[suicidal_ideation, homicidal_ideation, thoughts_of_harming_baby, self_harm]], within_days: 60}]
  injury:
    name: Major injury
    urgent_name: Significant injury
    emergency:
      - all: [[badly_injured]]
      - all: [[pelvic_instability, splenic_injury_seen, liver_injury_seen]]
      - all: [[high_energy], [unstable, altered, breathless, neck_pain, belly_pain, limb_deformity, severe, chest_pain]]
      - all: [[electrical_contact], [just_happened, altered, syncope, burn_wound, chest_pain, palpitations]]
      - all: [[heat_exposure, extreme_exertion, cold_exposure], [altered, seizure]]
    urgent: [{all: [[high_energy, limb_deformity, shortened_externally_rotated_leg]]}]
