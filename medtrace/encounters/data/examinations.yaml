# The physical examinations a doctor can ask for, with the signs each would reveal. Model-written.
# A heading that spans several examinations (HEENT, extremities, genitourinary) is a synonym of each of them.

vital_signs:
  name: Vital signs
  synonyms: [vital signs, vitals, observations, obs, temperature, pulse, pulse rate, heart rate, blood pressure, BP,
    respiratory rate, breathing rate, oxygen saturation, saturations, sats, SpO2, pulse oximetry, weight, height,
    body mass index, BMI, anthropometry]
  class: general
  effort: routine
  measures: [temperature, heart_rate, respiratory_rate, systolic_blood_pressure, diastolic_blood_pressure,
    oxygen_saturation, weight, height, body_mass_index]
  shows: [hyperpyrexia, hypothermia, tachycardia, marked_tachycardia, bradycardia, marked_bradycardia,
    relative_bradycardia, irregular_pulse, irregularly_irregular_pulse, thready_pulse, pulseless, tachypnoea,
    marked_tachypnoea, bradypnoea, hyperventilation, kussmaul_breathing, cushing_reflex, raised_blood_pressure,
    raised_diastolic_pressure, severe_hypertension, paroxysmal_hypertension, resistant_hypertension,
    new_hypertension_in_pregnancy, hypotension, severe_hypotension, fluid_refractory_hypotension, hypoxaemia,
    refractory_hypoxaemia, oxygen_unresponsive_cyanosis, underweight, severe_obesity]

postural_blood_pressure:
  name: Lying and standing blood pressure
  synonyms: [lying and standing blood pressure, postural blood pressure, orthostatic blood pressure,
    standing blood pressure, orthostatic vital signs, orthostatic vitals, postural vital signs, orthostatics,
    active stand]
  class: general
  effort: special
  within: [vital_signs, cardiovascular_examination]
  shows: [postural_drop, postural_tachycardia, autonomic_dysfunction]

general_appearance:
  name: General appearance
  synonyms: [general, general appearance, appearance, general inspection, general survey, general condition,
    constitutional, end of the bed, habitus, body habitus, build, hydration, hydration status, volume status,
    fluid status, nutritional status, breath odour, breath odor]
  class: general
  effort: routine
  shows: [toxic_appearance, pallor, jaundice, cyanosis, plethora, flushing, cherry_red_skin,
    generalised_hyperpigmentation, dry_flushed_skin, warm_moist_skin, piloerection, yawning, hypersalivation, clubbing,
    peripheral_oedema, dehydration, euvolaemia, cool_extremities, warm_shock, pulseless, reduced_consciousness, coma,
    agitation, writhing_in_pain, respiratory_distress, tripod_posture, stridor, hyperventilation, kussmaul_breathing,
    malnutrition, underweight, loss_of_subcutaneous_fat, severe_obesity, central_obesity, moon_face, buffalo_hump,
    myxoedema_facies, acromegalic_face, acral_enlargement, facial_swelling, angioedema, deepened_voice, short_stature,
    tall_stature, tall_thin_build, marfanoid_habitus, short_limbs, dysmorphic_features, fair_complexion, self_neglect,
    signs_of_neglect, self_induced_illness, fruity_breath, fetor_hepaticus, uraemic_signs, garlic_odour, almond_odour,
    musty_odour, maple_syrup_odour, catheter_site_infection, puncture_site_oozing, lipaemia, urine_darkens_on_standing,
    acute_distress, lethargy, gasping, not_breathing]

skin_examination:
  name: Skin, hair and nail examination
  synonyms: [skin, dermatological, dermatologic, dermatology, derm, cutaneous, integument, integumentary, rash,
    skin lesion, mole, hair, scalp, nails, wound, surgical site, bite, burn]
  class: skin
  effort: routine
  shows: [skin_lesion, macules, papules, maculopapular_rash, skin_plaques, skin_nodule, subcutaneous_nodules, vesicles,
    grouped_vesicles, lesions_in_different_stages, skin_bullae, tense_bullae, flaccid_bullae, haemorrhagic_bullae,
    nikolsky_sign, skin_sloughing, extensive_skin_detachment, mucosal_erosions, desquamation, skin_erosions,
    punched_out_erosions, pustules, follicular_lesions, comedones, acne, skin_scaling, silvery_scale, auspitz_sign,
    koebner_phenomenon, greasy_scale, drop_like_lesions, crusting, honey_crusts, weeping_skin, eczematous_rash,
    lichenification, excoriations, skin_picking, dry_skin, fish_like_scale, skin_fissures, skin_erythema, local_warmth,
    spreading_erythema, raised_demarcated_erythema, well_demarcated_lesion, red_streaks, skin_induration,
    fluctuant_swelling, tenderness_anywhere, allodynia, purulent_skin_drainage, sinus_tracts, soft_tissue_crepitus,
    skin_necrosis, eschar, cold_abscesses, skin_ulcer, leg_ulcer, foot_ulcer, probe_to_bone, medial_malleolar_ulcer,
    sacral_ulcer, undermined_ulcer, indurated_clean_ulcer, ragged_purulent_ulcer, beefy_red_ulcer, digital_ulcers,
    digital_gangrene, blue_toes, venous_skin_changes, trophic_leg_changes, pathergy, poor_wound_healing,
    infected_surgical_wound, sternal_wound_infection, catheter_site_infection, natal_cleft_lesion, target_lesions,
    annular_lesion, scaly_border, erythema_migrans, erythema_marginatum, erythema_nodosum, serpiginous_track,
    larva_currens, coin_shaped_lesions, herald_patch, christmas_tree_pattern, purple_polygonal_papules, wickham_striae,
    umbilicated_papules, verrucous_lesion, black_dots_in_lesion, burrows, linear_lesions, lice_or_nits,
    satellite_lesions, skin_maceration, erythroderma, sandpaper_rash, pastia_lines, circumoral_pallor,
    slapped_cheek_rash, lacy_rash, evanescent_rash, rose_spots, blueberry_muffin_rash, rash_after_fever,
    rash_after_amoxicillin, cephalocaudal_rash, centripetal_rash, trunk_first_rash, dermatomal_rash, inoculation_lesion,
    sporotrichoid_spread, gumma, condylomata_lata, anaesthetic_patch, leonine_facies, urticaria, angioedema,
    dermographism, darier_sign, blanching_rash, petechiae, palpable_purpura, tourniquet_test, bruising,
    chest_wall_bruising, abdominal_wall_bruising, puncture_site_oozing, endocarditis_stigmata, livedo_reticularis,
    telangiectasia, spider_naevi, palmar_erythema, angiokeratomas, malar_rash, central_facial_erythema, rhinophyma,
    discoid_lesions, heliotrope_rash, gottron_papules, shawl_sign, mechanic_hands, skin_thickening, sclerodactyly,
    puffy_fingers, calcinosis_cutis, abnormal_nailfold_capillaries, sclerotic_plaque, yellow_atrophic_plaque,
    skin_atrophy, skin_scarring, overgrown_scar, hyperextensible_skin, cutis_aplasia, keratoderma_blennorrhagicum,
    tophi, hand_foot_oedema, pretibial_myxoedema, purple_striae, necrolytic_migratory_erythema, eruptive_xanthoma,
    tendon_xanthoma, xanthelasma, pallor, jaundice, cyanosis, plethora, flushing, cherry_red_skin, warm_moist_skin,
    dry_flushed_skin, piloerection, dehydration, uraemic_signs, hyperpigmentation, generalised_hyperpigmentation,
    crease_hyperpigmentation, perioral_pigmentation, raindrop_pigmentation, ochronosis, early_freckling,
    hypopigmentation, depigmented_patches, fair_complexion, acanthosis_nigricans, skin_tags, cafe_au_lait_spots,
    axillary_freckling, neurofibromas, ash_leaf_spots, facial_angiofibromas, port_wine_stain, pigmented_lesion,
    irregular_pigmented_lesion, uniform_pigmented_lesion, pearly_papule, rolled_border, keratotic_nodule,
    keratin_crater, rough_scaly_spots, stuck_on_lesion, dimple_sign, central_punctum, soft_mobile_lump,
    soft_tissue_mass, red_vascular_papule, strawberry_lesion, violaceous_lesions, facial_rash, face_lesion_site,
    perioral_rash, lip_vesicles, scalp_rash, seborrhoeic_distribution, truncal_rash, flexural_rash, extensor_rash,
    intertriginous_rash, groin_rash, nappy_rash, axillary_groin_nodules, palm_sole_rash, hand_rash, deep_hand_vesicles,
    web_space_rash, foot_rash, leg_rash, rash_in_striae, sun_exposed_distribution, generalised_rash,
    follicular_hyperkeratosis, perifollicular_haemorrhage, casal_necklace, flaky_paint_skin, acrodynia, russell_sign,
    burn_wound, frozen_skin, fang_marks, puncture_wound, injuries_varying_ages, patterned_injury, self_mutilation,
    patchy_hair_loss, exclamation_mark_hairs, patterned_hair_loss, broken_hairs, scarring_alopecia, kerion, coarse_hair,
    kinky_hair, silvery_hair, lateral_eyebrow_loss, loss_of_body_hair, sparse_pubic_hair, hirsutism, hypertrichosis,
    lanugo, nail_changes, nail_pitting, onycholysis, thick_discoloured_nails, nail_fold_swelling, subungual_lesion,
    embedded_nail_edge, fingertip_pulp_swelling, koilonychia, mees_lines, clubbing, wound_drainage, wound_healing_well]

head_and_face_examination:
  name: Head and face examination
  synonyms: [head, face, facial, facies, skull, craniofacial, maxillofacial, scalp, jaw, temporomandibular joint, TMJ,
    temporal arteries, temporal artery, parotid, salivary glands, head and neck, HEENT]
  class: head
  effort: routine
  shows: [facial_swelling, angioedema, plethora, moon_face, myxoedema_facies, acromegalic_face, leonine_facies,
    myopathic_face, masked_face, risus_sardonicus, facial_weakness, chvostek_sign, lateral_eyebrow_loss,
    circumoral_pallor, microstomia, malar_rash, central_facial_erythema, slapped_cheek_rash, rhinophyma, facial_rash,
    face_lesion_site, perioral_rash, scalp_rash, lice_or_nits, kerion, patchy_hair_loss, temporal_artery_tenderness,
    sinus_tenderness, parotid_swelling, parotid_mass, submandibular_swelling, jaw_mass, jaw_clicking, trismus,
    masseter_rigidity, malocclusion, skull_base_signs, csf_leak, nasal_injury_signs, saddle_nose, enophthalmos,
    airway_soot, microcephaly, macrocephaly, bulging_fontanelle, sunken_fontanelle, large_fontanelle, sunset_eyes,
    newborn_scalp_swelling, crosses_sutures, limited_by_sutures, boggy_scalp, cutis_aplasia, frontal_bossing,
    prominent_occiput, marrow_expansion, dysmorphic_features, upslanting_fissures, downslanting_fissures,
    short_palpebral_fissures, epicanthal_folds, hypertelorism, almond_eyes, flat_face, long_face, micrognathia,
    malar_hypoplasia, smooth_philtrum, thin_upper_lip, elfin_face, coarse_facies, doll_face, low_set_ears, large_ears,
    cleft_lip_palate, head_trauma_signs]

eye_examination:
  name: Eye examination
  synonyms: [eye, eyes, ocular, ophthalmic, ophthalmological, ophthalmologic, vision, visual acuity, visual fields,
    colour vision, color vision, pupils, eye movements, extraocular movements, eyelids, conjunctiva, conjunctivae,
    sclera, sclerae, cornea, orbit, anterior segment, slit lamp, HEENT, EENT]
  class: head
  effort: routine
  shows: [visual_field_defect, homonymous_hemianopia, bitemporal_hemianopia, altitudinal_defect, colour_vision_loss,
    mydriasis, miosis, anisocoria, fixed_pupil, mid_dilated_pupil, rapd, light_near_dissociation, irregular_pupil,
    horner_syndrome, ptosis, ophthalmoplegia, third_nerve_signs, abduction_deficit, ino, vertical_gaze_palsy,
    gaze_deviation, strabismus, nystagmus, central_nystagmus, opsoclonus, oculogyric_crisis, sunset_eyes, proptosis,
    enophthalmos, lid_lag, eyelid_swelling, eyelid_erythema, eyelid_nodule, tender_eyelid_nodule,
    painless_eyelid_nodule, lid_margin_crusting, lacrimal_sac_swelling, trichiasis, xanthelasma, heliotrope_rash,
    romana_sign, red_eye, conjunctivitis, conjunctival_suffusion, ciliary_flush, sectoral_redness, violaceous_sclera,
    subconjunctival_blood, eye_discharge, purulent_eye_discharge, chemosis, conjunctival_follicles,
    conjunctival_papillae, conjunctival_growth, preauricular_node, bitot_spots, eye_worm, pallor, jaundice,
    blue_sclerae, ochronosis, corneal_staining, dendritic_ulcer, corneal_infiltrate, corneal_clouding,
    corneal_foreign_body_seen, conical_cornea, enlarged_cornea, corneal_arcus, kayser_fleischer_rings, uveitis,
    hypopyon, anterior_chamber_blood, shallow_anterior_chamber, globe_rupture_signs, lisch_nodules, brushfield_spots,
    coloboma, aniridia, heterochromia, iris_transillumination, lens_opacity, lens_dislocation, lenticonus, leukocoria,
    abnormal_red_reflex, microphthalmia, upslanting_fissures, downslanting_fissures, short_palpebral_fissures,
    epicanthal_folds, hypertelorism]

fundoscopy:
  name: Fundoscopy
  synonyms: [fundoscopy, funduscopy, fundoscopic, funduscopic, ophthalmoscopy, ophthalmoscopic, fundus, fundi,
    dilated fundus, dilated eye, retina, retinal, optic disc, optic disk, optic discs, macula, posterior segment,
    red reflex]
  class: head
  effort: special
  within: [eye_examination, neurological_examination]
  shows: [abnormal_red_reflex, leukocoria, lens_opacity, papilloedema, optic_disc_cupping, optic_atrophy,
    retinal_haemorrhages, cotton_wool_spots, microaneurysms, retinal_neovascularisation, macular_oedema, av_nicking,
    cherry_red_spot, pale_retina, retinal_embolus, tortuous_retinal_veins, hyperviscosity, detached_retina, weiss_ring,
    vitreous_blood, vitritis, chorioretinitis, haemorrhagic_retinitis, drusen, subretinal_fluid, bone_spicule_pigment,
    retinal_angioma]

ear_examination:
  name: Ear examination
  synonyms: [ear, ears, otoscopy, otoscopic, otological, otologic, eardrum, eardrums, tympanic membrane,
    tympanic membranes, ear canal, pinna, mastoid, hearing, tuning fork, Rinne, Weber, ear nose and throat,
    otolaryngological, otolaryngologic, ENT, HEENT, EENT]
  class: head
  effort: routine
  shows: [tragal_tenderness, swollen_ear_canal, ear_canal_granulation, bulging_eardrum, red_eardrum, retracted_eardrum,
    perforated_eardrum, middle_ear_effusion, attic_keratin, mastoid_tenderness, conductive_hearing_loss,
    sensorineural_hearing_loss, ear_cartilage_inflammation, ochronosis, low_set_ears, large_ears, skull_base_signs,
    csf_leak, foreign_body_seen]

nose_mouth_and_throat_examination:
  name: Nose, mouth and throat examination
  synonyms: [nose, nasal, rhinoscopy, sinuses, sinus, mouth, oral, oral cavity, intraoral, oral mucosa,
    mucous membranes, lips, tongue, palate, teeth, dental, gums, throat, pharynx, pharyngeal, oropharynx, oropharyngeal,
    tonsils, upper airway, ear nose and throat, otolaryngological, otolaryngologic, ENT, HEENT, EENT]
  class: head
  effort: routine
  shows: [boggy_turbinates, nasal_polyps, sinus_tenderness, septal_perforation, saddle_nose, nasal_injury_signs,
    posterior_nasal_bleeding, csf_leak, black_nasal_eschar, snuffles, catheter_will_not_pass_nose, mouth_breathing,
    cracked_red_lips, angular_cheilitis, lip_vesicles, perioral_pigmentation, crease_hyperpigmentation, angioedema,
    microstomia, cleft_lip_palate, high_arched_palate, dehydration, hypersalivation, oral_ulcers, aphthae,
    mucosal_erosions, nonhealing_oral_lesion, oral_thrush, oral_white_patch, fixed_white_patch, wickham_striae,
    koplik_spots, forchheimer_spots, palatal_petechiae, posterior_oral_vesicles, oral_burns, airway_soot, glossitis,
    strawberry_tongue, magenta_tongue, macroglossia, protruding_tongue, glossoptosis, mucosal_neuromas, tongue_biting,
    tongue_deviation, tongue_fasciculations, gingival_hyperplasia, swollen_gums, swollen_bleeding_gums, lead_lines,
    tooth_tenderness, enamel_erosion, abnormal_dentine, hutchinson_teeth, retained_primary_teeth, malocclusion,
    jaw_mass, trismus, floor_of_mouth_swelling, submandibular_swelling, parotid_swelling, duct_pus, pharyngeal_erythema,
    tonsillar_exudate, enlarged_tonsils, absent_lymphoid_tissue, pharyngeal_membrane, uvular_deviation,
    cobblestone_pharynx, crowded_oropharynx, stridor, stridor_worse_supine, fruity_breath, fetor_hepaticus]

neck_examination:
  name: Neck and thyroid examination
  synonyms: [neck, thyroid, thyroid gland, thyroid status, goitre, goiter, neck lump, neck mass, trachea, head and neck]
  class: neck
  effort: routine
  shows: [goitre, diffuse_goitre, multinodular_goitre, thyroid_nodule, hard_thyroid, tender_thyroid, thyroid_bruit,
    lid_lag, neck_mass, midline_neck_mass, lateral_neck_mass, cystic_neck_mass, rapidly_growing_neck_mass,
    moves_with_swallowing, moves_with_tongue, submandibular_swelling, parotid_swelling, parotid_mass, bull_neck,
    lymphadenopathy, cervical_lymphadenopathy, posterior_cervical_lymphadenopathy, postauricular_lymphadenopathy,
    supraclavicular_lymphadenopathy, tender_lymphadenopathy, painless_lymphadenopathy, neck_stiffness,
    painful_neck_extension, torticollis, sternocleidomastoid_mass, webbed_neck, buffalo_hump, tracheal_deviation,
    subcutaneous_emphysema, raised_jugular_venous_pressure, flat_neck_veins, carotid_bruit]

lymph_node_examination:
  name: Lymph node examination
  synonyms: [lymph nodes, lymph node, lymph, nodes, lymph glands, lymphatic, lymphatics, lymphadenopathy,
    lymphoreticular, haematological, hematologic, axillae, axilla]
  class: general
  effort: routine
  shows: [lymphadenopathy, generalised_lymphadenopathy, cervical_lymphadenopathy, posterior_cervical_lymphadenopathy,
    postauricular_lymphadenopathy, preauricular_node, supraclavicular_lymphadenopathy, axillary_lymphadenopathy,
    inguinal_lymphadenopathy, tender_lymphadenopathy, painless_lymphadenopathy, bubo, groove_sign,
    absent_lymphoid_tissue, red_streaks, sporotrichoid_spread, elephantiasis]

cardiovascular_examination:
  name: Cardiovascular examination
  synonyms: [cardiovascular, cardiac, heart, CVS, CV, circulation, circulatory, precordium, praecordium, precordial,
    heart sounds, murmurs, cardiac auscultation, apex beat, jugular venous pressure, JVP, neck veins, carotids,
    cardiopulmonary, cardiorespiratory]
  class: chest
  effort: routine
  shows: [pulseless, tachycardia, bradycardia, irregular_pulse, irregularly_irregular_pulse, thready_pulse,
    slow_rising_pulse, collapsing_pulse, pulsus_paradoxus, unequal_pulses, radiofemoral_delay, weak_femoral_pulses,
    reduced_limb_pulses, carotid_bruit, subclavian_bruit, raised_jugular_venous_pressure, flat_neck_veins,
    kussmaul_sign, cannon_waves, jugular_v_waves, prominent_y_descent, displaced_apex_beat, sustained_apex,
    hyperdynamic_precordium, parasternal_heave, precordial_thrill, muffled_heart_sounds, loud_s1, loud_p2, single_s2,
    soft_s2, fixed_split_s2, wide_split_s2, third_heart_sound, fourth_heart_sound, opening_snap, ejection_click,
    systolic_click, pericardial_knock, pericardial_rub, murmur, new_murmur, systolic_murmur, ejection_murmur,
    pansystolic_murmur, diastolic_murmur, early_diastolic_murmur, diastolic_rumble, continuous_murmur, vibratory_murmur,
    right_upper_sternal_murmur, left_upper_sternal_murmur, left_lower_sternal_murmur, apical_murmur,
    interscapular_murmur, murmur_to_axilla, murmur_to_carotids, murmur_louder_on_inspiration,
    murmur_louder_with_handgrip, murmur_louder_with_valsalva, positional_murmur, peripheral_oedema, basal_crackles,
    euvolaemia, cool_extremities, warm_shock, cyanosis, differential_cyanosis, clubbing, endocarditis_stigmata,
    chest_wall_veins, sternal_wound_infection]

peripheral_vascular_examination:
  name: Peripheral vascular examination
  synonyms: [peripheral vascular, vascular, peripheral pulses, pulses, pedal pulses, femoral pulses,
    peripheral perfusion, capillary refill, arterial, venous, leg veins, varicose veins, calf, calves, oedema, edema,
    diabetic foot, neurovascular, peripheries, extremities, extremity, limbs, legs, leg, lower limb, lower limbs,
    lower extremity, lower extremities, feet, foot]
  class: limbs
  effort: routine
  within: [cardiovascular_examination]
  shows: [reduced_limb_pulses, weak_femoral_pulses, radiofemoral_delay, unequal_pulses, carotid_bruit, subclavian_bruit,
    abdominal_bruit, femoral_bruit, pulsatile_abdominal_mass, pulsatile_groin_mass, pulsatile_popliteal_mass,
    cool_extremities, warm_shock, cold_pale_limb, cyanosis, differential_cyanosis, clubbing, blue_toes,
    digital_gangrene, digital_ulcers, trophic_leg_changes, livedo_reticularis, leg_ulcer, foot_ulcer, probe_to_bone,
    medial_malleolar_ulcer, varicose_veins, venous_skin_changes, palpable_cord, calf_swelling, arm_swelling,
    peripheral_oedema, nonpitting_oedema, elephantiasis, pretibial_myxoedema, tense_compartment]

respiratory_examination:
  name: Respiratory examination
  synonyms: [respiratory, resp, chest, lungs, lung, pulmonary, thorax, thoracic, chest wall, ribs, breathing,
    breath sounds, lung sounds, air entry, chest auscultation, lung auscultation, chest percussion, cardiopulmonary,
    cardiorespiratory]
  class: chest
  effort: routine
  shows: [respiratory_distress, tachypnoea, hyperventilation, kussmaul_breathing, shallow_breathing,
    prolonged_expiration, tripod_posture, grunting, stridor, stridor_worse_supine, respiratory_muscle_weakness,
    cyanosis, clubbing, barrel_chest, pectus_deformity, shield_chest, rachitic_rosary, chest_wall_veins,
    chest_wall_bruising, chest_wall_tenderness, flail_segment, subcutaneous_emphysema, sternal_wound_infection,
    tracheal_deviation, reduced_chest_expansion, reduced_fremitus, dullness_to_percussion, hyperresonance,
    reduced_breath_sounds, absent_breath_sounds, bronchial_breathing, crackles, basal_crackles, velcro_crackles,
    rhonchi, focal_wheeze, inspiratory_squeaks, pleural_rub, chest_bowel_sounds, persistent_air_leak,
    purulent_tracheal_secretions, gasping, not_breathing]

breast_examination:
  name: Breast examination
  synonyms: [breast, breasts, clinical breast, mammary, nipple, nipples, breasts and axillae]
  class: chest
  effort: special
  shows: [breast_lump, hard_breast_lump, mobile_breast_lump, large_growing_breast_mass, fluctuant_breast_mass,
    subareolar_mass, lumpy_breasts, breast_erythema, breast_swelling, peau_d_orange, breast_skin_dimpling,
    nipple_retraction, nipple_eczema, cracked_nipple, axillary_lymphadenopathy, supraclavicular_lymphadenopathy,
    gynaecomastia, normal_breast_development, delayed_puberty, early_puberty]

abdominal_examination:
  name: Abdominal examination
  synonyms: [abdomen, abdominal, abdo, abd, belly, tummy, stomach, gastrointestinal, GI, bowel sounds, liver, spleen,
    kidneys, renal angle, costovertebral angle, flank, flanks, bladder, suprapubic]
  class: abdomen
  effort: routine
  shows: [abdominal_tenderness, epigastric_tenderness, ruq_tenderness, luq_tenderness, rlq_tenderness, llq_tenderness,
    suprapubic_tenderness, diffuse_abdominal_tenderness, cva_tenderness, graft_tenderness, graft_mottling,
    mcburney_tenderness, rovsing_sign, psoas_sign, murphy_sign, guarding, rebound_tenderness, abdominal_rigidity,
    tense_abdomen, tympanic_abdomen, scaphoid_abdomen, ascites, hyperactive_bowel_sounds, reduced_bowel_sounds,
    succussion_splash, visible_peristalsis, abdominal_bruit, hepatomegaly, nodular_liver, splenomegaly,
    massive_splenomegaly, hepatosplenomegaly, palpable_gallbladder, distended_bladder, abdominal_mass, epigastric_mass,
    ruq_mass, rlq_mass, flank_mass, olive_mass, sausage_mass, mass_crosses_midline, pulsatile_abdominal_mass,
    abdominal_wall_mass, faecal_loading, enlarged_uterus, uterine_tenderness, cullen_grey_turner_sign,
    abdominal_wall_bruising, caput_medusae, purple_striae, central_obesity, umbilical_nodule, umbilical_bulge,
    incisional_bulge, groin_lump, cough_impulse, reducible_lump, irreducible_lump, infected_surgical_wound, omphalocele,
    exposed_bowel, umbilical_bleeding, jaundice, spider_naevi, palmar_erythema, asterixis, fetor_hepaticus]

groin_examination:
  name: Groin and hernia examination
  synonyms: [groin, groins, hernia, hernias, hernial orifices, inguinal, inguinal region, inguinal canal, femoral canal,
    inguinoscrotal]
  class: abdomen
  effort: routine
  within: [abdominal_examination, male_genital_examination]
  shows: [groin_lump, above_inguinal_ligament, below_inguinal_ligament, cough_impulse, reducible_lump, irreducible_lump,
    umbilical_bulge, incisional_bulge, pulsatile_groin_mass, inguinal_lymphadenopathy, bubo, groove_sign, groin_rash]

rectal_examination:
  name: Rectal examination
  synonyms: [rectal, rectum, digital rectal, DRE, per rectum, PR, anal, anus, anorectal, perianal, anal tone,
    rectal tone, back passage, prostate, natal cleft, sacrococcygeal, anogenital]
  class: genitals
  effort: special
  within: [abdominal_examination]
  shows: [haemorrhoids_seen, anal_tear, perianal_swelling, perianal_fistula, natal_cleft_lesion, prolapsing_anal_mass,
    concentric_rectal_folds, anal_mass, genital_warty_lesions, condylomata_lata, perineal_necrosis, worms_passed,
    imperforate_anus, reduced_anal_tone, saddle_anaesthesia, rectal_mass, faecal_loading, empty_rectum, squirt_sign,
    enlarged_prostate, smooth_enlarged_prostate, prostate_nodule, tender_prostate, high_riding_prostate]

pelvic_examination:
  name: Pelvic examination
  synonyms: [pelvic, gynaecological, gynecological, gynaecologic, gynecologic, gynae, gyn, vaginal, vagina, per vaginam,
    speculum, bimanual, rectovaginal, vulva, vulval, vulvar, cervix, uterus, adnexa, female genital, female genitalia,
    genital, genitals, genitalia, external genitalia, genitourinary, urogenital, GU, perineum, perineal, anogenital]
  class: genitals
  effort: special
  shows: [vulvar_erythema, vulvar_lesion, white_vulvar_plaques, labial_swelling, genital_ulcer, painless_genital_ulcer,
    painful_genital_ulcer, indurated_clean_ulcer, ragged_purulent_ulcer, beefy_red_ulcer, genital_vesicles,
    genital_warty_lesions, condylomata_lata, inguinal_lymphadenopathy, bubo, groove_sign, perineal_haematoma,
    perineal_necrosis, blood_at_meatus, clitoromegaly, ambiguous_genitalia, sparse_pubic_hair, delayed_puberty,
    early_puberty, bulging_hymen, blind_vagina, vaginal_atrophy, vaginal_bulge, anterior_vaginal_wall_mass,
    urethral_hypermobility, object_in_vagina, grape_like_mass, purulent_cervical_discharge, foul_lochia, friable_cervix,
    strawberry_cervix, cervical_lesion, open_cervical_os, closed_cervical_os, prolapsed_cord, pregnancy_signs,
    cervical_motion_tenderness, uterine_tenderness, adnexal_tenderness, adnexal_mass, uterosacral_nodularity,
    enlarged_uterus, irregular_uterus, globular_uterus, large_for_dates, small_for_dates, boggy_uterus, inverted_fundus]

male_genital_examination:
  name: Male genital examination
  synonyms: [male genital, male genitalia, testicular, testes, testis, testicle, testicles, scrotal, scrotum, penis,
    penile, foreskin, urological, urologic, inguinoscrotal, genital, genitals, genitalia, external genitalia,
    genitourinary, urogenital, GU, perineum, perineal, anogenital]
  class: genitals
  effort: special
  shows: [scrotal_swelling, scrotal_erythema, testicular_tenderness, epididymal_tenderness, testicular_mass,
    epididymal_cyst_sign, transilluminates, bag_of_worms, high_riding_testis, absent_cremasteric_reflex, prehn_sign,
    blue_dot_sign, undescended_testis, small_testes, macroorchidism, micropenis, ambiguous_genitalia, sparse_pubic_hair,
    delayed_puberty, early_puberty, penile_swelling, penile_curvature, penile_plaque, penile_mass, tight_foreskin,
    trapped_foreskin, inflamed_glans, ventral_meatus, blood_at_meatus, genital_ulcer, painless_genital_ulcer,
    painful_genital_ulcer, indurated_clean_ulcer, ragged_purulent_ulcer, beefy_red_ulcer, genital_vesicles,
    genital_warty_lesions, condylomata_lata, perineal_haematoma, perineal_necrosis, groin_lump, cough_impulse,
    reducible_lump, irreducible_lump, inguinal_lymphadenopathy, bubo, groove_sign]

musculoskeletal_examination:
  name: Musculoskeletal examination
  synonyms: [musculoskeletal, MSK, orthopaedic, orthopedic, rheumatological, rheumatologic, locomotor, joints, joint,
    bones, muscles, range of motion, range of movement, shoulder, shoulders, clavicle, elbow, elbows, forearm, wrist,
    wrists, hand, hands, finger, fingers, thumb, hip, hips, thigh, knee, knees, shin, ankle, ankles, heel, toe, toes,
    arm, arms, upper limb, upper limbs, upper extremity, upper extremities, extremities, extremity, limbs, legs, leg,
    lower limb, lower limbs, lower extremity, lower extremities, feet, foot, gait]
  class: limbs
  effort: routine
  shows: [tenderness_anywhere, point_tenderness, deformity_anywhere, limb_deformity, crepitus_anywhere,
    localised_swelling, bruising, skin_erythema, local_warmth, reduced_range_of_motion, limp, unable_to_bear_weight,
    gait_disturbance, waddling_gait, trendelenburg_gait, joint_swelling, joint_effusion, haemarthrosis, hot_joint,
    joint_crepitus, joint_hypermobility, polyarthritis, symmetric_arthritis, asymmetric_oligoarthritis,
    mcp_pip_involvement, dip_involvement, heberden_nodes, rheumatoid_deformity, dactylitis, enthesitis, tenosynovitis,
    tophi, subcutaneous_nodules, tendon_xanthoma, tender_points, muscle_tenderness, muscle_spasm_sign, muscle_haematoma,
    muscle_weakness, proximal_weakness, muscle_atrophy, calf_pseudohypertrophy, calf_swelling, arm_swelling,
    peripheral_oedema, hand_foot_oedema, tense_compartment, pain_on_passive_stretch, soft_tissue_crepitus,
    trophic_limb_changes, bony_mass, soft_tissue_mass, painful_arc, rotator_cuff_weakness, global_shoulder_restriction,
    bicipital_groove_tenderness, popeye_deformity, squared_shoulder, arm_locked_internal_rotation, ac_joint_tenderness,
    clavicle_tenderness, winged_scapula, arm_held_pronated, lateral_epicondyle_tenderness, medial_epicondyle_tenderness,
    olecranon_swelling, radial_head_tenderness, snuffbox_tenderness, dinner_fork_deformity, finkelstein_test,
    tinel_phalen, wrist_lump, wrist_drop, palmar_cord, fingertip_droop, kanavel_signs, knuckle_depression,
    fingertip_pulp_swelling, nail_fold_swelling, hand_weakness, hand_wasting, thenar_weakness, claw_hand, sclerodactyly,
    puffy_fingers, clubbing, acral_enlargement, pelvic_instability, sacroiliac_tenderness,
    shortened_externally_rotated_leg, shortened_internally_rotated_leg, limited_hip_rotation,
    obligate_external_rotation, trochanter_tenderness, ortolani_barlow, leg_length_discrepancy, lachman_test,
    posterior_drawer, valgus_laxity, varus_laxity, mcmurray_test, joint_line_tenderness, patellar_grind,
    patellar_tendon_tenderness, tibial_tubercle_tenderness, prepatellar_swelling, pes_anserine_tenderness,
    popliteal_swelling, patellar_displacement, extensor_lag, palpable_tendon_gap, diffuse_tibial_tenderness,
    lateral_ankle_tenderness, malleolar_tenderness, thompson_test, achilles_tenderness, tarsal_tinel, heel_squeeze_pain,
    midfoot_injury_signs, plantar_bruising, metatarsal_tenderness, mulder_sign, deviated_great_toe, embedded_nail_edge,
    foot_ulcer, probe_to_bone, rocker_bottom_collapse, pes_cavus, equinovarus_foot, bowed_legs, rachitic_rosary,
    marfanoid_habitus, short_limbs, hemihypertrophy, cubitus_valgus, short_metacarpals, small_hands_feet, polydactyly,
    thumb_anomaly, single_palmar_crease, sandal_gap, overlapping_fingers, rocker_bottom_feet, traumatic_amputation]

spine_examination:
  name: Spine examination
  synonyms: [spine, spinal, back, lower back, low back, lumbar, lumbar spine, lumbosacral, thoracic spine,
    cervical spine, C-spine, vertebral, paraspinal, sacroiliac, sacroiliac joints, straight leg raise, posture]
  class: limbs
  effort: routine
  within: [musculoskeletal_examination]
  shows: [spinal_tenderness, paraspinal_tenderness, sacroiliac_tenderness, muscle_spasm_sign, tender_points,
    cva_tenderness, reduced_spinal_mobility, straight_leg_raise, spinal_step_off, kyphosis, scoliosis, spinal_defect,
    torticollis, neck_stiffness, painful_neck_extension, lhermitte_sign, winged_scapula, sacral_ulcer]

neurological_examination:
  name: Neurological examination
  synonyms: [neurological, neurologic, neurology, neuro, neuromuscular, nervous system, CNS, cranial nerves,
    cranial nerve, peripheral nerves, motor, power, strength, tone, reflexes, deep tendon reflexes, sensory, sensation,
    coordination, cerebellar, gait, Romberg, speech and language, meningeal signs, meningism, level of consciousness,
    Glasgow coma scale, GCS, neurovascular]
  class: nerves
  effort: routine
  measures: [glasgow_coma_scale]
  shows: [reduced_consciousness, coma, low_gcs, very_low_gcs, posturing, cushing_reflex, locked_in, neck_stiffness,
    kernig_brudzinski, opisthotonus, low_cognitive_score, confabulation, frontal_release, aphasia, expressive_aphasia,
    receptive_aphasia, dysarthria, mutism, neglect, apraxia, pseudobulbar_affect, cranial_nerve_palsy,
    visual_field_defect, homonymous_hemianopia, bitemporal_hemianopia, altitudinal_defect, mydriasis, miosis,
    anisocoria, fixed_pupil, rapd, light_near_dissociation, horner_syndrome, ptosis, ophthalmoplegia, third_nerve_signs,
    abduction_deficit, ino, vertical_gaze_palsy, gaze_deviation, nystagmus, central_nystagmus, opsoclonus,
    oculogyric_crisis, facial_numbness, facial_weakness, forehead_weakness, myopathic_face, sensorineural_hearing_loss,
    bulbar_weakness, tongue_deviation, tongue_fasciculations, crossed_signs, muscle_weakness, hemiparesis, arm_weakness,
    leg_weakness, hand_weakness, paraparesis, quadriparesis, arms_weaker_than_legs, proximal_weakness, distal_weakness,
    descending_paralysis, facilitation, flaccid_weakness, respiratory_muscle_weakness, foot_drop, wrist_drop, claw_hand,
    waiters_tip, winged_scapula, thenar_weakness, hand_wasting, muscle_atrophy, fasciculations, gowers_sign,
    calf_pseudohypertrophy, myotonia, pes_cavus, spasticity, hypotonia, muscle_rigidity, muscle_spasm_sign,
    masseter_rigidity, trismus, risus_sardonicus, tetany, chvostek_sign, trousseau_sign, hyperreflexia, clonus,
    hyporeflexia, areflexia, absent_ankle_reflex, delayed_reflex_relaxation, babinski_sign, abnormal_moro,
    exaggerated_startle, jitteriness, parkinsonism, bradykinesia, cogwheel_rigidity, masked_face, resting_tremor,
    action_tremor, head_tremor, intention_tremor, asterixis, involuntary_movements, chorea, dystonia, torticollis,
    sensory_trick, orofacial_dyskinesia, myoclonus, motor_tics, vocal_tics, hand_wringing, gait_disturbance, ataxia,
    dysmetria, shuffling_gait, magnetic_gait, waddling_gait, postural_instability, romberg_sign, hemisensory_loss,
    stocking_glove, proprioception_loss, pain_temperature_loss, cape_sensory_loss, sensory_level, hemicord_pattern,
    saddle_anaesthesia, reduced_anal_tone, dermatomal_numbness, dorsal_foot_numbness, anaesthetic_patch, allodynia,
    mononeuritis_multiplex, thickened_nerves, tinel_phalen, tarsal_tinel, lhermitte_sign, straight_leg_raise,
    autonomic_dysfunction, inconsistent_examination, postictal_state, tongue_biting, eyelid_flutter, automatisms,
    eyes_rolled_back, infantile_spasm, nonepileptic_features, absent_brainstem_reflexes]

vestibular_examination:
  name: Vestibular examination
  synonyms: [vestibular, balance, Dix-Hallpike, Hallpike, positional testing, head impulse, head thrust, HINTS,
    test of skew, nystagmus, neuro-otological, neurotologic]
  class: nerves
  effort: special
  within: [neurological_examination, ear_examination]
  shows: [dix_hallpike, head_impulse, nystagmus, central_nystagmus, romberg_sign, ataxia]

mental_state_examination:
  name: Mental state examination
  synonyms: [mental state, mental status, MSE, psychiatric, psych, psychological, behaviour, behavior, behavioural,
    behavioral, appearance and behaviour, appearance and behavior, mood, affect, thought process, thought content,
    perception, insight, judgement, judgment, cognition, cognitive, orientation, memory, mini-mental state, MMSE, MoCA]
  class: nerves
  effort: routine
  shows: [self_neglect, poor_eye_contact, eccentric_manner, seductive_manner, overfriendly, agitation,
    psychomotor_retardation, catatonic_signs, motor_tics, vocal_tics, orofacial_dyskinesia, skin_picking,
    self_mutilation, insensitivity_to_pain, mutism, pressured_speech, flight_of_ideas, disorganised_speech, dysarthria,
    aphasia, flat_affect, inappropriate_laughter, happy_demeanour, pseudobulbar_affect, belle_indifference,
    splitting_defence, self_induced_illness, reduced_consciousness, low_cognitive_score, confabulation, apraxia,
    poor_insight]

obstetric_examination:
  name: Obstetric examination
  synonyms: [obstetric, obstetrical, antenatal, prenatal, pregnancy, pregnant abdomen, gravid abdomen, gravid uterus,
    fundal height, uterine fundus, Leopold manoeuvres, Leopold maneuvers, fetal, foetal, fetal heart, fetal heart rate,
    fetal heart tones, fetal presentation, labour, labor, intrapartum, postpartum, postnatal, placenta]
  class: abdomen
  effort: special
  within: [abdominal_examination, pelvic_examination]
  measures: [fetal_heart_rate]
  shows: [pregnancy_signs, enlarged_uterus, large_for_dates, small_for_dates, malpresentation, uterine_tenderness,
    rigid_uterus, loss_of_station, open_cervical_os, closed_cervical_os, prolapsed_cord, meconium_stained, turtle_sign,
    adherent_placenta, boggy_uterus, inverted_fundus, foul_lochia, perineal_haematoma, new_hypertension_in_pregnancy,
    peripheral_oedema, rash_in_striae]

newborn_examination:
  name: Newborn and infant examination
  synonyms: [newborn, neonatal, neonate, infant, baby, baby check, NIPE, fontanelle, fontanelles, fontanel,
    primitive reflexes, Moro reflex, umbilical cord, umbilical stump, nappy, diaper, paediatric, pediatric]
  class: general
  effort: special
  shows: [meconium_stained, neonatal_jaundice, first_day_jaundice, hydrops_fetalis, blueberry_muffin_rash, cyanosis,
    cyanosis_relieved_by_crying, differential_cyanosis, oxygen_unresponsive_cyanosis, grunting, respiratory_distress,
    stridor_worse_supine, snuffles, catheter_will_not_pass_nose, high_pitched_cry, cat_like_cry, weak_cry, jitteriness,
    hypotonia, abnormal_moro, exaggerated_startle, waiters_tip, bulging_fontanelle, sunken_fontanelle, large_fontanelle,
    sunset_eyes, newborn_scalp_swelling, crosses_sutures, limited_by_sutures, boggy_scalp, cutis_aplasia, microcephaly,
    macrocephaly, dysmorphic_features, low_set_ears, micrognathia, glossoptosis, cleft_lip_palate, macroglossia,
    leukocoria, abnormal_red_reflex, sternocleidomastoid_mass, clavicle_tenderness, newborn_limb_lymphoedema, murmur,
    weak_femoral_pulses, scaphoid_abdomen, omphalocele, exposed_bowel, umbilical_bulge, umbilical_bleeding,
    single_umbilical_artery, imperforate_anus, ambiguous_genitalia, undescended_testis, ventral_meatus, spinal_defect,
    ortolani_barlow, leg_length_discrepancy, equinovarus_foot, rocker_bottom_feet, overlapping_fingers, polydactyly,
    thumb_anomaly, single_palmar_crease, nappy_rash, orange_crystals_nappy, urine_darkens_on_standing, musty_odour,
    maple_syrup_odour]

growth_and_development_examination:
  name: Growth, development and dysmorphology examination
  synonyms: [growth, growth parameters, growth chart, head circumference, development, developmental,
    developmental assessment, milestones, dysmorphology, dysmorphic features, syndromic features, puberty,
    pubertal staging, Tanner stage, Tanner staging, secondary sexual characteristics, paediatric, pediatric]
  class: general
  effort: special
  within: [general_appearance]
  measures: [weight, height, body_mass_index]
  shows: [short_stature, tall_stature, tall_thin_build, marfanoid_habitus, short_limbs, hemihypertrophy, underweight,
    malnutrition, microcephaly, macrocephaly, delayed_puberty, early_puberty, normal_breast_development,
    sparse_pubic_hair, gynaecomastia, deepened_voice, small_testes, macroorchidism, micropenis, dysmorphic_features,
    frontal_bossing, prominent_occiput, flat_face, long_face, elfin_face, coarse_facies, doll_face, malar_hypoplasia,
    micrognathia, upslanting_fissures, downslanting_fissures, short_palpebral_fissures, epicanthal_folds, hypertelorism,
    almond_eyes, microphthalmia, low_set_ears, large_ears, smooth_philtrum, thin_upper_lip, cleft_lip_palate,
    high_arched_palate, protruding_tongue, webbed_neck, shield_chest, pectus_deformity, cubitus_valgus,
    single_palmar_crease, sandal_gap, overlapping_fingers, polydactyly, thumb_anomaly, small_hands_feet,
    short_metacarpals, rocker_bottom_feet, joint_hypermobility, bowed_legs, rachitic_rosary, hypotonia, gowers_sign,
    hand_wringing, happy_demeanour, overfriendly, poor_eye_contact, self_mutilation, signs_of_neglect]
