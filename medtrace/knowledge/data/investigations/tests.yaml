# Model-written; not reviewed by a clinician.
# The tests that a doctor can order: what each is called, the values it reports (measures) and the terms it can
# reveal (shows).

# Haematology

full_blood_count:
  name: Complete blood count
  synonyms: [full blood count, CBC, FBC, haemogram, hemogram, blood count, blood cell count, white cell count,
    white blood cell count, WBC, leucocyte count, leukocyte count, differential count, haemoglobin, hemoglobin,
    haematocrit, hematocrit, platelet count, platelets, neutrophil count, eosinophil count, lymphocyte count,
    mean cell volume, MCV, red cell indices]
  class: blood
  effort: routine
  measures: [white_cell_count, haemoglobin, haematocrit, red_cell_count, mean_corpuscular_volume,
    mean_corpuscular_haemoglobin, mchc, red_cell_distribution_width, platelet_count, neutrophil_count,
    neutrophil_percent, band_percent, lymphocyte_count, lymphocyte_percent, monocyte_count, monocyte_percent,
    eosinophil_count, eosinophil_percent, basophil_count, basophil_percent]
  shows: [pancytopenia, normocytic_anaemia, small_platelets, blasts, immature_granulocytes, atypical_lymphocytes]

blood_film:
  name: Blood film
  synonyms: [blood smear, peripheral smear, peripheral film, peripheral blood smear, red cell morphology,
    manual differential, thick and thin films, thick and thin smears, malaria test, microscopy of blood,
    Heinz body stain]
  class: blood
  effort: routine
  shows: [schistocytes, spherocytes, sickle_cells, target_cells, teardrop_cells, bite_cells, heinz_bodies,
    howell_jolly_bodies, basophilic_stippling, acanthocytes, echinocytes, hypochromia, microcytosis, macrocytosis,
    anisopoikilocytosis, polychromasia, hypersegmented_neutrophils, rouleaux, red_cell_agglutination,
    nucleated_red_cells, blasts, myeloblasts, lymphoblasts, auer_rods, promyelocytes, immature_granulocytes, left_shift,
    toxic_granulation, smudge_cells, small_mature_lymphocytes, hairy_cells, atypical_lymphocytes, flower_cells,
    giant_platelets, small_platelets, giant_granules, myelodysplasia_seen, intraerythrocytic_parasites,
    malaria_parasites, maltese_cross_tetrads, trypanosomes, microfilariae, spirochaetes, monocyte_morulae,
    granulocyte_morulae]

haemolysis_screen:
  name: Reticulocytes and haemolysis screen
  synonyms: [reticulocyte count, reticulocytes, retic count, haemolysis screen, hemolysis screen, hemolysis panel,
    hemolysis labs, haptoglobin, plasma free haemoglobin, plasma free hemoglobin]
  class: blood
  effort: routine
  measures: [reticulocyte_percent, haptoglobin, lactate_dehydrogenase, indirect_bilirubin]
  shows: [haemolysis]

antiglobulin_test:
  name: Direct antiglobulin test
  synonyms: [Coombs test, direct Coombs test, DAT, antiglobulin test, cold agglutinins, crossmatch, blood group,
    blood type, type and screen, group and save, Rh typing]
  class: blood
  effort: routine
  shows: [direct_coombs, cold_agglutinins]

haemoglobin_electrophoresis:
  name: Haemoglobin electrophoresis
  synonyms: [hemoglobin electrophoresis, Hb electrophoresis, haemoglobinopathy screen, hemoglobinopathy screen,
    haemoglobin HPLC, hemoglobin HPLC, hemoglobin analysis, sickle cell screen, sickle solubility test,
    globin gene testing]
  class: blood
  effort: special
  measures: [haemoglobin_a2]
  shows: [haemoglobin_s, raised_hbf, haemoglobin_h, normal_electrophoresis]

red_cell_enzymes:
  name: Red cell enzyme and membrane tests
  synonyms: [G6PD, glucose-6-phosphate dehydrogenase, pyruvate kinase, red cell enzymes, osmotic fragility,
    eosin-5-maleimide binding, EMA binding]
  class: blood
  effort: special
  shows: [low_g6pd, low_pyruvate_kinase, osmotic_fragility]

flow_cytometry:
  name: Flow cytometry of blood
  synonyms: [flow cytometry, immunophenotyping, leukaemia panel, leukemia panel, PNH screen, CD55 and CD59]
  class: blood
  effort: special
  shows: [b_cell_markers, cd5_b_cells, cd10_positive, myeloblasts, lymphoblasts, hairy_cells, pnh_clone, absent_cd18,
    low_b_cells, low_t_cells]

myeloproliferative_tests:
  name: Molecular tests for leukaemia and myeloproliferative disease
  synonyms: [JAK2, CALR, BCR-ABL, BCR-ABL1, Philadelphia chromosome, PML-RARA, myeloproliferative panel,
    leucocyte alkaline phosphatase, leukocyte alkaline phosphatase, LAP score]
  class: blood
  effort: special
  shows: [jak2_mutation, philadelphia_chromosome, pml_rara, low_lap_score, high_lap_score]

erythropoietin:
  name: Erythropoietin
  synonyms: [EPO, serum erythropoietin]
  class: blood
  effort: special
  measures: [erythropoietin]
  shows: []

coagulation:
  name: Coagulation screen
  synonyms: [coagulation, clotting screen, clotting tests, coags, prothrombin time, PT, INR,
    partial thromboplastin time, PTT, aPTT, thrombin time, fibrinogen]
  class: blood
  effort: routine
  measures: [prothrombin_time, inr, partial_thromboplastin_time, thrombin_time, fibrinogen]
  shows: []

d_dimer:
  name: D-dimer
  synonyms: [dimer, fibrin degradation products, fibrin split products]
  class: blood
  effort: routine
  measures: [d_dimer]
  shows: []

clotting_factors:
  name: Clotting factor assays with mixing study
  synonyms: [clotting factors, coagulation factors, factor assay, factor VIII, factor IX, mixing study, Bethesda assay,
    von Willebrand factor, von Willebrand panel, vWF, ristocetin cofactor]
  class: blood
  effort: special
  shows: [low_factor_viii, low_factor_ix, low_vwf, abnormal_ristocetin, mixing_study_corrects, factor_inhibitor]

platelet_function:
  name: Platelet function tests
  synonyms: [platelet aggregometry, platelet aggregation, bleeding time, PFA-100, closure time, ristocetin aggregation]
  class: blood
  effort: special
  measures: [bleeding_time]
  shows: [abnormal_platelet_aggregation, abnormal_ristocetin]

thrombophilia_screen:
  name: Thrombophilia screen
  synonyms: [thrombophilia, hypercoagulability panel, hypercoagulable workup, protein C and protein S,
    protein C activity, protein S activity, antithrombin, factor V Leiden, factor V gene test,
    activated protein C resistance, antiphospholipid antibodies, lupus anticoagulant, anticardiolipin,
    beta-2 glycoprotein]
  class: blood
  effort: special
  shows: [apc_resistance, low_protein_c_s, heparin_resistance, antiphospholipid_antibody]

adamts13:
  name: ADAMTS13 activity
  synonyms: [ADAMTS13, ADAMTS-13, von Willebrand factor cleaving protease]
  class: blood
  effort: special
  shows: [low_adamts13]

heparin_antibodies:
  name: Platelet factor 4 antibody
  synonyms: [PF4, HIT antibody, HIT screen, HIT panel, heparin antibody, serotonin release assay]
  class: blood
  effort: special
  shows: [pf4_antibody]

protein_electrophoresis:
  name: Protein electrophoresis with free light chains
  synonyms: [protein electrophoresis, serum electrophoresis, urine electrophoresis, SPEP, UPEP, immunofixation,
    free light chains, Bence Jones protein, paraprotein, myeloma screen, beta-2 microglobulin]
  class: blood
  effort: special
  shows: [paraprotein, igm_paraprotein, bence_jones_protein, raised_beta2_microglobulin, raised_igg, low_igg]

# Chemistry

inflammatory_markers:
  name: ESR and CRP
  synonyms: [ESR, CRP, erythrocyte sedimentation rate, sedimentation rate, sed rate, C-reactive protein,
    inflammatory markers, acute phase reactants]
  class: blood
  effort: routine
  measures: [c_reactive_protein, erythrocyte_sedimentation_rate]
  shows: []

procalcitonin:
  name: Procalcitonin
  synonyms: [serum procalcitonin]
  class: blood
  effort: routine
  measures: [procalcitonin]
  shows: []

metabolic_panel:
  name: Basic metabolic panel
  synonyms: [metabolic panel, comprehensive metabolic panel, BMP, CMP, electrolytes, urea and electrolytes, U&E,
    renal function, kidney function, renal panel, renal profile, blood chemistry, serum chemistry, chemistry panel,
    biochemistry, sodium, potassium, serum chloride, bicarbonate, anion gap, urea, blood urea nitrogen, BUN, creatinine,
    eGFR, glomerular filtration rate]
  class: blood
  effort: routine
  measures: [sodium, potassium, chloride, bicarbonate, anion_gap, urea, creatinine, egfr, urea_creatinine_ratio,
    glucose, calcium]
  shows: [normal_gap_acidosis, metabolic_alkalosis, creatinine_rise_on_ace_inhibitor]

bone_profile:
  name: Calcium, phosphate and magnesium
  synonyms: [bone profile, calcium, corrected calcium, ionised calcium, ionized calcium, phosphate, phosphorus,
    magnesium, extended electrolytes]
  class: blood
  effort: routine
  measures: [calcium, ionised_calcium, phosphate, magnesium, alkaline_phosphatase, albumin]
  shows: []

blood_glucose:
  name: Blood glucose and ketones
  synonyms: [glucose, blood glucose, blood sugar, fasting glucose, fingerstick glucose, capillary glucose, ketones,
    serum ketones, beta-hydroxybutyrate]
  class: blood
  effort: routine
  measures: [glucose, fasting_glucose, beta_hydroxybutyrate]
  shows: [hypoketotic_hypoglycaemia]

hba1c:
  name: Haemoglobin A1c
  synonyms: [hemoglobin A1c, HbA1c, A1c, glycated haemoglobin, glycated hemoglobin, glycosylated hemoglobin]
  class: blood
  effort: routine
  measures: [hba1c]
  shows: []

glucose_tolerance:
  name: Oral glucose tolerance test
  synonyms: [glucose tolerance test, OGTT, glucose challenge]
  class: blood
  effort: special
  measures: [fasting_glucose]
  shows: [abnormal_glucose_challenge]

uric_acid:
  name: Uric acid
  synonyms: [urate, serum uric acid]
  class: blood
  effort: routine
  measures: [uric_acid]
  shows: []

serum_osmolality:
  name: Serum osmolality
  synonyms: [plasma osmolality, osmolality, serum osmolarity, osmolar gap, osmolal gap]
  class: blood
  effort: routine
  measures: [serum_osmolality, osmolar_gap]
  shows: []

blood_gas:
  name: Arterial blood gas
  synonyms: [blood gas, blood gases, ABG, VBG, venous blood gas, acid-base status, co-oximetry, carboxyhaemoglobin,
    carboxyhemoglobin, methaemoglobin, methemoglobin]
  class: blood
  effort: routine
  measures: [blood_ph, carbon_dioxide_tension, oxygen_tension, bicarbonate, lactate, carboxyhaemoglobin, methaemoglobin]
  shows: [raised_aa_gradient, respiratory_acidosis, respiratory_alkalosis, metabolic_alkalosis, normal_gap_acidosis,
    bright_venous_blood, chocolate_blood]

lactate:
  name: Lactate
  synonyms: [lactic acid, serum lactate]
  class: blood
  effort: routine
  measures: [lactate]
  shows: []

lipid_profile:
  name: Lipid profile
  synonyms: [lipids, lipid panel, cholesterol, LDL, HDL, triglycerides]
  class: blood
  effort: routine
  measures: [total_cholesterol, ldl_cholesterol, hdl_cholesterol, triglycerides]
  shows: []

liver_tests:
  name: Liver function tests
  synonyms: [liver tests, LFT, LFTs, liver panel, hepatic panel, hepatic function, liver enzymes, transaminases,
    aminotransferases, ALT, AST, alkaline phosphatase, ALP, GGT, gamma-glutamyl transferase, bilirubin, albumin,
    total protein]
  class: blood
  effort: routine
  measures: [alanine_aminotransferase, aspartate_aminotransferase, alkaline_phosphatase, gamma_glutamyl_transferase,
    bilirubin, direct_bilirubin, indirect_bilirubin, albumin, total_protein]
  shows: [ast_over_alt]

bile_acids:
  name: Serum bile acids
  synonyms: [bile acids, bile salts]
  class: blood
  effort: special
  measures: [bile_acids]
  shows: []

ammonia:
  name: Ammonia
  synonyms: [plasma ammonia, NH3]
  class: blood
  effort: routine
  measures: [ammonia]
  shows: []

pancreatic_enzymes:
  name: Lipase and amylase
  synonyms: [lipase, amylase, pancreatic enzymes]
  class: blood
  effort: routine
  measures: [lipase, amylase]
  shows: []

lactate_dehydrogenase:
  name: Lactate dehydrogenase
  synonyms: [LDH, lactic dehydrogenase]
  class: blood
  effort: routine
  measures: [lactate_dehydrogenase]
  shows: []

creatine_kinase:
  name: Creatine kinase
  synonyms: [CK, CPK, creatine phosphokinase, muscle enzymes, aldolase]
  class: blood
  effort: routine
  measures: [creatine_kinase]
  shows: []

troponin:
  name: Troponin
  synonyms: [cardiac enzymes, cardiac markers, cardiac biomarkers, CK-MB, creatine kinase MB]
  class: blood
  effort: routine
  measures: [troponin, ck_mb]
  shows: []

natriuretic_peptide:
  name: Natriuretic peptide
  synonyms: [BNP, NT-proBNP, proBNP, B-type natriuretic peptide]
  class: blood
  effort: routine
  measures: [bnp, nt_probnp]
  shows: []

iron_studies:
  name: Iron studies
  synonyms: [iron panel, iron profile, serum iron, ferritin, transferrin, transferrin saturation,
    total iron-binding capacity, TIBC]
  class: blood
  effort: routine
  measures: [ferritin, serum_iron, total_iron_binding_capacity, transferrin, transferrin_saturation]
  shows: []

b12_and_folate:
  name: Vitamin B12 and folate
  synonyms: [B12, vitamin B12, cobalamin, folate, folic acid, haematinics, hematinics, methylmalonic acid, MMA,
    homocysteine]
  class: blood
  effort: routine
  measures: [vitamin_b12, folate, methylmalonic_acid, homocysteine]
  shows: []

micronutrients:
  name: Vitamins and trace elements
  synonyms: [micronutrients, nutritional screen, vitamin panel, trace elements, thiamine, vitamin B1, transketolase,
    vitamin C, ascorbic acid, zinc, retinol, tocopherol, pyridoxal phosphate]
  class: blood
  effort: special
  shows: [low_thiamine, low_vitamin_c, low_zinc, low_copper]

copper_studies:
  name: Copper studies
  synonyms: [caeruloplasmin, ceruloplasmin, serum copper, urinary copper, urine copper]
  class: blood
  effort: special
  measures: [caeruloplasmin]
  shows: [low_copper, raised_urine_copper]

alpha1_antitrypsin:
  name: Alpha-1 antitrypsin
  synonyms: [antitrypsin, A1AT, AAT]
  class: blood
  effort: special
  shows: [low_alpha1_antitrypsin]

serum_ace:
  name: Serum angiotensin-converting enzyme
  synonyms: [angiotensin-converting enzyme, ACE level]
  class: blood
  effort: special
  measures: [angiotensin_converting_enzyme]
  shows: []

toxicology:
  name: Toxicology screen
  synonyms: [toxicology, tox screen, drug screen, urine toxicology, urine drug screen, blood alcohol, ethanol,
    paracetamol level, acetaminophen level, salicylate level, toxic alcohols, methanol, ethylene glycol]
  class: blood
  effort: routine
  measures: [blood_alcohol, paracetamol_level, salicylate_level]
  shows: []

drug_levels:
  name: Therapeutic drug levels
  synonyms: [serum drug levels, therapeutic drug monitoring, lithium level, digoxin level, phenytoin level,
    valproate level, theophylline level]
  class: blood
  effort: routine
  measures: [lithium_level, digoxin_level]
  shows: []

heavy_metals:
  name: Heavy metal screen
  synonyms: [heavy metals, blood lead, serum lead, zinc protoporphyrin, mercury, arsenic]
  class: blood
  effort: special
  measures: [blood_lead]
  shows: []

cholinesterase:
  name: Cholinesterase activity
  synonyms: [cholinesterase, red cell acetylcholinesterase, pseudocholinesterase, butyrylcholinesterase]
  class: blood
  effort: special
  shows: [low_cholinesterase]

# Hormones and tumour markers

thyroid_function:
  name: Thyroid function tests
  synonyms: [thyroid tests, thyroid panel, thyroid profile, thyroid hormones, TFT, TFTs, TSH,
    thyroid-stimulating hormone, thyrotropin, free T4, T4, thyroxine, T3, triiodothyronine]
  class: blood
  effort: routine
  measures: [tsh, free_t4, total_t4, free_t3, total_t3]
  shows: [raised_reverse_t3]

thyroid_antibodies:
  name: Thyroid antibodies and thyroglobulin
  synonyms: [thyroid antibodies, thyroid autoantibodies, peroxidase antibody, anti-TPO, TPO antibody,
    TSH receptor antibody, TRAb, thyroid-stimulating immunoglobulin, thyroglobulin]
  class: blood
  effort: special
  shows: [tpo_antibody, tsh_receptor_antibody, raised_thyroglobulin, low_thyroglobulin]

parathyroid_hormone:
  name: Parathyroid hormone and vitamin D
  synonyms: [parathyroid hormone, PTH, PTHrP, PTH-related peptide, vitamin D, 25-hydroxyvitamin D, calcitriol]
  class: blood
  effort: special
  measures: [parathyroid_hormone, vitamin_d, calcium]
  shows: [raised_pthrp]

cortisol:
  name: Cortisol and ACTH
  synonyms: [cortisol, ACTH, adrenocorticotropic hormone, corticotropin, urine free cortisol, salivary cortisol,
    adrenal function, adrenal hormone profile]
  class: blood
  effort: special
  measures: [cortisol, acth, urine_free_cortisol]
  shows: []

acth_stimulation:
  name: ACTH stimulation test
  synonyms: [cosyntropin test, Synacthen test, short Synacthen test, tetracosactide test,
    corticotropin stimulation test]
  class: blood
  effort: special
  measures: [cortisol]
  shows: [failed_acth_stimulation]

dexamethasone_suppression:
  name: Dexamethasone suppression test
  synonyms: [dexamethasone test, low-dose dexamethasone test, high-dose dexamethasone test]
  class: blood
  effort: special
  shows: [failed_low_dose_dexamethasone, high_dose_dexamethasone_suppression, failed_high_dose_dexamethasone,
    raised_cortisol]

renin_and_aldosterone:
  name: Renin and aldosterone
  synonyms: [renin, aldosterone, aldosterone-to-renin ratio, saline suppression test, saline infusion test,
    adrenal vein sampling]
  class: blood
  effort: special
  measures: [aldosterone, renin_activity]
  shows: [raised_aldosterone_renin_ratio, failed_aldosterone_suppression]

metanephrines:
  name: Plasma or urine metanephrines
  synonyms: [metanephrines, normetanephrine, catecholamines, vanillylmandelic acid, VMA, homovanillic acid]
  class: blood
  effort: special
  shows: [raised_metanephrines]

pituitary_profile:
  name: Pituitary hormone profile
  synonyms: [pituitary hormones, pituitary panel, pituitary function, prolactin, IGF-1, insulin-like growth factor,
    growth hormone]
  class: blood
  effort: special
  measures: [prolactin, igf1, tsh, free_t4, fsh, lh, acth, cortisol]
  shows: []

growth_hormone_dynamics:
  name: Growth hormone suppression or stimulation test
  synonyms: [growth hormone suppression test, growth hormone stimulation test, GH suppression test, GH stimulation test,
    insulin tolerance test]
  class: blood
  effort: special
  shows: [failed_gh_suppression, failed_gh_stimulation]

sex_hormones:
  name: Gonadotropins and sex hormones
  synonyms: [sex hormones, sex steroids, reproductive hormones, gonadotropins, gonadotrophins, FSH, LH,
    follicle-stimulating hormone, luteinising hormone, luteinizing hormone, testosterone, oestradiol, estradiol,
    oestrogen, estrogen, androgens, DHEAS, DHEA sulfate, dehydroepiandrosterone, 17-hydroxyprogesterone,
    adrenal steroid profile, 11-deoxycortisol]
  class: blood
  effort: special
  measures: [fsh, lh, testosterone, oestradiol, dhea_sulfate, hydroxyprogesterone]
  shows: [raised_lh_fsh_ratio]

insulin_and_c_peptide:
  name: Insulin and C-peptide
  synonyms: [serum insulin, fasting insulin, C-peptide, proinsulin, 72-hour fast, supervised fast, sulfonylurea screen,
    sulphonylurea screen]
  class: blood
  effort: special
  measures: [insulin, c_peptide, fasting_glucose]
  shows: [sulfonylurea_screen, hypoketotic_hypoglycaemia]

endocrine_antibodies:
  name: Islet and adrenal autoantibodies
  synonyms: [islet antibodies, islet autoantibodies, anti-GAD, GAD antibodies, diabetes autoantibodies,
    adrenal antibodies, 21-hydroxylase antibodies]
  class: blood
  effort: special
  shows: [islet_antibodies, adrenal_antibodies]

gut_hormones:
  name: Gut hormones and neuroendocrine markers
  synonyms: [gut hormones, gastrin, secretin stimulation test, glucagon, vasoactive intestinal peptide, VIP,
    plasma somatostatin, chromogranin, 5-HIAA, hydroxyindoleacetic acid, serum serotonin]
  class: blood
  effort: special
  measures: [gastrin]
  shows: [secretin_gastrin_rise, raised_glucagon, raised_vip, raised_somatostatin, raised_chromogranin, raised_5hiaa]

water_deprivation:
  name: Water deprivation test
  synonyms: [fluid deprivation test, water restriction test, desmopressin test, DDAVP test, antidiuretic hormone, ADH,
    vasopressin level, copeptin]
  class: other
  effort: special
  measures: [urine_osmolality, serum_osmolality]
  shows: [dilute_after_water_deprivation, concentrates_on_water_deprivation, desmopressin_response,
    no_desmopressin_response, raised_adh, low_adh]

pregnancy_test:
  name: Pregnancy test
  synonyms: [hCG, beta-hCG, human chorionic gonadotropin, human chorionic gonadotrophin, urine pregnancy test,
    urine hCG]
  class: blood
  effort: routine
  measures: [hcg]
  shows: [positive_pregnancy_test]

tumour_markers:
  name: Tumour markers
  synonyms: [tumor markers, cancer markers, alpha-fetoprotein, AFP, carcinoembryonic antigen, CEA, CA-125, CA125,
    CA 19-9, cancer antigen, calcitonin, inhibin]
  class: blood
  effort: special
  measures: [alpha_fetoprotein, cea, ca125, ca19_9, calcitonin, hcg]
  shows: [low_afp]

psa:
  name: Prostate-specific antigen
  synonyms: [PSA]
  class: blood
  effort: routine
  measures: [psa]
  shows: []

# Immunology

antinuclear_antibodies:
  name: Antinuclear and specific antibodies
  synonyms: [ANA, antinuclear antibody, antinuclear antibodies, anti-nuclear antibody, autoantibodies, autoimmune panel,
    autoimmune screen, connective tissue disease screen, lupus serology, ENA, extractable nuclear antigens, dsDNA,
    double-stranded DNA, anti-Smith, antihistone, anti-Ro, anti-La, anti-SSA, anti-SSB, Scl-70, anticentromere, RNP,
    myositis antibodies, myositis panel, anti-Jo-1]
  class: blood
  effort: special
  shows: [antinuclear_antibody, anti_dsdna, anti_smith, anti_histone, anti_ro_la, anti_scl70, anti_centromere, anti_rnp,
    myositis_antibody]

rheumatoid_serology:
  name: Rheumatoid factor and anti-CCP
  synonyms: [rheumatoid factor, RF, anti-CCP, CCP antibody, cyclic citrullinated peptide, ACPA]
  class: blood
  effort: routine
  shows: [rheumatoid_factor, anti_ccp]

hla_b27:
  name: HLA-B27
  synonyms: [B27, HLA typing]
  class: blood
  effort: special
  shows: [hla_b27]

anca_and_renal_antibodies:
  name: ANCA and glomerular antibodies
  synonyms: [ANCA, antineutrophil cytoplasmic antibody, MPO antibody, PR3 antibody, vasculitis screen, vasculitis panel,
    glomerulonephritis screen, anti-GBM, glomerular basement membrane antibody, PLA2R,
    phospholipase A2 receptor antibody]
  class: blood
  effort: special
  shows: [anca, c_anca, p_anca, anti_gbm_antibody, anti_pla2r]

complement:
  name: Complement and cryoglobulins
  synonyms: [complement, C3, C4, CH50, C1 inhibitor, C1 esterase inhibitor, nephritic factor, cryoglobulins, cryocrit]
  class: blood
  effort: special
  measures: [complement_c3, complement_c4]
  shows: [low_complement, low_c1_inhibitor, c3_nephritic_factor, cryoglobulins]

immunoglobulins:
  name: Serum immunoglobulins
  synonyms: [immunoglobulins, quantitative immunoglobulins, serum IgG, total IgG, IgA level, total IgA, serum IgM, IgG4,
    IgG subclasses]
  class: blood
  effort: special
  measures: [igg, iga, igm, ige]
  shows: [raised_igg4]

immune_function:
  name: Lymphocyte subsets and immune function
  synonyms: [lymphocyte subsets, T cell count, CD4 count, immunodeficiency screen, vaccine responses, vaccine titres,
    vaccine titers, dihydrorhodamine, nitroblue tetrazolium, oxidative burst, neutrophil function, CD40 ligand, CD18,
    soluble IL-2 receptor, soluble CD25, lymphocyte proliferation test]
  class: blood
  effort: special
  measures: [cd4_count]
  shows: [low_b_cells, low_t_cells, poor_vaccine_response, abnormal_oxidative_burst, absent_cd18, cd40l_defect,
    haemophagocytosis, beryllium_test]

allergy_tests:
  name: Allergy tests
  synonyms: [allergy testing, IgE, specific IgE, RAST, skin prick test, patch test, patch testing, tryptase,
    precipitins, Aspergillus IgG, hypersensitivity pneumonitis panel, food challenge]
  class: blood
  effort: special
  measures: [ige, tryptase]
  shows: [aspergillus_sensitisation, serum_precipitins, positive_patch_test]

gut_antibodies:
  name: Coeliac and gastric antibodies
  synonyms: [coeliac serology, celiac serology, coeliac screen, celiac panel, celiac antibodies, coeliac antibodies,
    tissue transglutaminase, tTG, endomysial antibody, gliadin antibody, intrinsic factor antibody,
    intrinsic factor antibodies, parietal cell antibody]
  class: blood
  effort: special
  shows: [coeliac_antibodies, intrinsic_factor_antibody]

liver_antibodies:
  name: Liver autoantibodies
  synonyms: [autoimmune liver screen, liver antibodies, antimitochondrial antibody, anti-mitochondrial antibody, AMA,
    smooth muscle antibody, ASMA, LKM antibody]
  class: blood
  effort: special
  shows: [antimitochondrial_antibody, smooth_muscle_antibody, antinuclear_antibody]

neurological_antibodies:
  name: Neurological autoantibodies
  synonyms: [acetylcholine receptor antibody, acetylcholine receptor antibodies, AChR, MuSK, myasthenia panel,
    calcium channel antibody, aquaporin-4, MOG antibody, neuronal antibodies, paraneoplastic panel,
    paraneoplastic antibodies, NMDA receptor antibody, autoimmune encephalitis panel, ganglioside antibodies]
  class: blood
  effort: special
  shows: [achr_antibody, vgcc_antibody, aquaporin_antibody, neuronal_antibody, ganglioside_antibody]

# Genetics and inborn errors

genetic_testing:
  name: Genetic testing
  synonyms: [genetic test, genetic analysis, gene test, gene testing, gene panel, genotyping, sequencing,
    mutation analysis, DNA analysis, mitochondrial DNA, methylation, repeat expansion, repeat analysis, CAG repeat,
    CTG repeat, GAA repeat, FMR1, fragile X test, germline testing, TP53, mismatch repair testing]
  class: blood
  effort: special
  shows: [cgg_repeat, cag_repeat, gaa_repeat, ctg_repeat, dystrophin_defect, smn_deletion, deletion_15q, deletion_22q11,
    deletion_7q, ret_mutation, tp53_mutation, mismatch_repair_deficiency, polyposis, hepatic_iron, hepatic_copper,
    apc_resistance, cd40l_defect, ciliary_defect]

karyotype:
  name: Karyotype and chromosomal microarray
  synonyms: [karyotype, karyotyping, chromosome analysis, chromosomal analysis, microarray, cytogenetics, FISH,
    fluorescence in situ hybridisation, fluorescence in situ hybridization, chromosome breakage test]
  class: blood
  effort: special
  shows: [trisomy_21_karyotype, trisomy_18_karyotype, trisomy_13_karyotype, karyotype_45x, karyotype_47xxy,
    karyotype_46xy, karyotype_46xx, deletion_22q11, deletion_15q, deletion_7q, deletion_5p, chromosome_breakage,
    philadelphia_chromosome]

metabolic_screen:
  name: Screen for inborn errors of metabolism
  synonyms: [inborn errors screen, newborn screen, newborn screening, amino acids, organic acids, acylcarnitines,
    carnitine, phenylalanine, methionine, orotic acid, very-long-chain fatty acids, urine reducing substances,
    homogentisic acid]
  class: blood
  effort: special
  shows: [abnormal_newborn_screen, abnormal_acylcarnitines, low_carnitine, organic_aciduria, raised_phenylalanine,
    raised_branched_amino_acids, raised_orotic_acid, raised_methionine, raised_homocysteine, raised_mma,
    reducing_substances, raised_vlcfa, neutral_aminoaciduria, aminoaciduria]

enzyme_assays:
  name: Lysosomal and other enzyme assays
  synonyms: [enzyme assay, enzyme activity, lysosomal enzymes, white cell enzymes, glucocerebrosidase, hexosaminidase,
    sphingomyelinase, alpha-galactosidase, alpha-glucosidase, acid maltase, arylsulfatase, galactocerebrosidase,
    iduronidase, iduronate-2-sulfatase, uridyltransferase, glycosaminoglycans, mucopolysaccharides]
  class: blood
  effort: special
  shows: [low_glucocerebrosidase, low_hexosaminidase, low_sphingomyelinase, low_alpha_galactosidase, low_acid_maltase,
    low_arylsulfatase, globoid_cells, limit_dextrin, urine_glycosaminoglycans]

porphyrins:
  name: Porphyrins and porphobilinogen
  synonyms: [porphyrins, porphobilinogen, PBG, aminolaevulinic acid, aminolevulinic acid, porphyria screen,
    coproporphyrin, uroporphyrin]
  class: urine
  effort: special
  shows: [raised_porphobilinogen, raised_uroporphyrin, raised_coproporphyrin]

sweat_test:
  name: Sweat chloride test
  synonyms: [sweat test, pilocarpine iontophoresis]
  class: other
  effort: special
  measures: [sweat_chloride]
  shows: []

# Infection

blood_cultures:
  name: Blood cultures
  synonyms: [blood culture and sensitivity, sepsis screen, septic screen]
  class: blood
  effort: routine
  shows: [positive_blood_culture, gram_positive_cocci, staph_aureus, coagulase_negative_staph, group_a_strep,
    group_b_strep, pneumococcus, viridans_strep, enterococcus, gram_negative_rods, e_coli, klebsiella, proteus,
    pseudomonas, gram_negative_diplococci, meningococcus, gonococcus, gram_negative_coccobacilli, gram_positive_rods,
    listeria, bacillus_anthracis, anaerobes, fusobacterium, salmonella, vibrio, yersinia, burkholderia, brucella_test,
    francisella_test, streptobacillus, nontuberculous_mycobacteria, yeast_in_blood]

wound_culture:
  name: Gram stain and culture of a wound or pus
  synonyms: [Gram stain, wound culture, wound swab, pus culture, abscess culture, swab culture, skin swab, skin culture,
    bacterial culture, tissue culture, aspirate culture, aspiration and culture, aspiration with culture,
    pustule culture, pustule smear, eye swab, ear swab, ear culture, corneal scraping, vitreous tap]
  class: other
  effort: routine
  shows: [gram_positive_cocci, staph_aureus, coagulase_negative_staph, group_a_strep, viridans_strep, enterococcus,
    gram_negative_rods, e_coli, klebsiella, proteus, pseudomonas, gram_negative_diplococci, gonococcus,
    gram_negative_coccobacilli, gram_positive_rods, bacillus_anthracis, branching_filaments, sulfur_granules, nocardia,
    anaerobes, fusobacterium, vibrio, yersinia, burkholderia, francisella_test, streptobacillus,
    nontuberculous_mycobacteria, no_organisms_on_gram_stain, candida_seen, eosinophils_on_smear]

throat_swab:
  name: Throat swab
  synonyms: [throat culture, rapid strep test, strep test, rapid streptococcal antigen test, pharyngeal swab,
    pharyngeal culture]
  class: other
  effort: routine
  shows: [group_a_strep, corynebacterium, fusobacterium]

sputum:
  name: Sputum microscopy and culture
  synonyms: [sputum, sputum culture, sputum Gram stain, induced sputum, respiratory culture, tracheal aspirate]
  class: other
  effort: routine
  shows: [gram_positive_cocci, pneumococcus, staph_aureus, gram_negative_rods, klebsiella, pseudomonas,
    gram_negative_coccobacilli, anaerobes, branching_filaments, nocardia, sulfur_granules, burkholderia, yersinia,
    legionella_test, no_organisms_on_gram_stain, positive_tuberculosis_test, nontuberculous_mycobacteria,
    pneumocystis_detected, aspergillus_seen, broad_based_budding, spherules, pilot_wheel_yeast, asthma_sputum]

respiratory_panel:
  name: Respiratory pathogen panel
  synonyms: [respiratory panel, respiratory virus PCR, respiratory viral panel, nasopharyngeal swab, nasopharyngeal PCR,
    nasal swab, influenza test, flu test, COVID test, SARS-CoV-2, RSV, adenovirus PCR, Mycoplasma, pertussis,
    Bordetella, Legionella, urinary antigen, atypical pneumonia screen, psittaci]
  class: other
  effort: routine
  shows: [positive_covid_test, positive_influenza_test, positive_rsv_test, adenovirus_test, enterovirus_test,
    mycoplasma_test, bordetella_test, legionella_test, pneumococcus]

tuberculosis_tests:
  name: Tests for tuberculosis
  synonyms: [tuberculosis test, TB test, tuberculin skin test, Mantoux, PPD, interferon-gamma release assay, IGRA,
    QuantiFERON, acid-fast bacilli, AFB, acid-fast stain, Ziehl-Neelsen stain, mycobacterial culture, GeneXpert]
  class: other
  effort: routine
  shows: [positive_tuberculosis_test, nontuberculous_mycobacteria]

hiv_test:
  name: HIV test
  synonyms: [HIV serology, HIV antibody, HIV RNA, HIV viral load, p24 antigen, human immunodeficiency virus]
  class: blood
  effort: routine
  shows: [hiv_test]

hepatitis_serology:
  name: Viral hepatitis serology
  synonyms: [hepatitis serology, hepatitis panel, hepatitis screen, viral hepatitis, hepatitis A IgM, hepatitis B,
    hepatitis C, hepatitis E, HAV, HBV, HBsAg, HCV, HEV]
  class: blood
  effort: routine
  shows: [hepatitis_a_igm, hbsag, hbc_igm, hepatitis_c_test, hepatitis_e_test]

syphilis_serology:
  name: Syphilis serology
  synonyms: [syphilis test, RPR, rapid plasma reagin, VDRL, treponemal test, FTA-ABS, TPHA, TPPA]
  class: blood
  effort: routine
  shows: [syphilis_serology]

mononucleosis_tests:
  name: Epstein-Barr virus and cytomegalovirus tests
  synonyms: [Monospot, heterophile antibody, mononucleosis test, glandular fever test, EBV, Epstein-Barr virus, CMV,
    cytomegalovirus]
  class: blood
  effort: routine
  shows: [heterophile_antibody, ebv_test, cmv_test]

viral_serology:
  name: Viral serology and PCR
  synonyms: [viral serology, viral PCR, measles, mumps, rubella, parvovirus, varicella serology, enterovirus,
    poliovirus, HTLV, TORCH screen, buccal swab PCR, dengue, chikungunya, Zika, West Nile, arbovirus, yellow fever,
    Ebola, Lassa, hantavirus, rabies]
  class: blood
  effort: special
  shows: [measles_test, mumps_test, rubella_test, parvovirus_test, vzv_test, cmv_test, enterovirus_test,
    adenovirus_test, htlv_test, dengue_test, arbovirus_test, haemorrhagic_fever_test, negri_bodies]

lesion_swab:
  name: Viral swab of a skin or mucosal lesion
  synonyms: [viral swab, viral culture, lesion swab, vesicle fluid, Tzanck smear, HSV, herpes simplex PCR, herpes swab,
    VZV, varicella-zoster PCR, mpox PCR, orthopoxvirus PCR]
  class: other
  effort: routine
  shows: [hsv_test, vzv_test, tzanck_giant_cells, orthopoxvirus_test, enterovirus_test]

streptococcal_antibodies:
  name: Streptococcal antibodies
  synonyms: [antistreptolysin O, anti-streptolysin O, ASO, ASOT, anti-DNase B, streptococcal serology]
  class: blood
  effort: routine
  shows: [streptococcal_antibodies]

zoonotic_serology:
  name: Serology and PCR for tick-borne and zoonotic bacteria
  synonyms: [tick-borne panel, zoonosis screen, Lyme, Borrelia, Leptospira, leptospirosis serology,
    rickettsial serology, Rickettsia, Orientia, Ehrlichia, Anaplasma, Coxiella, Q fever serology, Brucella, Francisella,
    tularaemia serology, tularemia serology, Bartonella]
  class: blood
  effort: special
  shows: [lyme_serology, leptospira_test, rickettsial_serology, monocyte_morulae, granulocyte_morulae,
    coxiella_serology, brucella_test, francisella_test, bartonella_test]

parasite_serology:
  name: Parasite serology and antigens
  synonyms: [parasite serology, Toxoplasma, toxoplasmosis serology, Toxocara, Echinococcus, hydatid serology,
    Schistosoma serology, Strongyloides serology, Entamoeba serology, amoebic serology, Trichinella, Trypanosoma,
    Chagas serology, Leishmania, rK39, filarial antigen, Babesia, cysticercal immunoblot, cysticercosis serology]
  class: blood
  effort: special
  shows: [toxoplasma_test, toxocara_serology, echinococcus_serology, schistosome_eggs, strongyloides_larvae,
    entamoeba_test, muscle_larvae, trypanosomes, amastigotes, microfilariae, maltese_cross_tetrads]

fungal_tests:
  name: Fungal antigens, serology and culture
  synonyms: [fungal culture, fungal serology, fungal markers, galactomannan, beta-D-glucan, cryptococcal antigen,
    Histoplasma, Coccidioides, Blastomyces]
  class: blood
  effort: special
  shows: [aspergillus_seen, pneumocystis_detected, cryptococcus_seen, histoplasma_seen, spherules, broad_based_budding,
    pilot_wheel_yeast, cigar_shaped_yeast, mucor_hyphae, candida_seen]

genital_swab:
  name: Tests for sexually transmitted infections
  synonyms: [STI screen, STD panel, STI testing, STD testing, chlamydia, gonorrhoea, gonorrhea, gonococcal test, NAAT,
    nucleic acid amplification test, urethral swab, urethral smear, cervical swab, endocervical swab, cervical culture,
    genital swab, ulcer swab, dark-field microscopy, Haemophilus ducreyi, Donovan bodies]
  class: other
  effort: routine
  shows: [chlamydia_test, gonococcus, gram_negative_diplococci, no_organisms_on_gram_stain, motile_trichomonads,
    hsv_test, haemophilus_ducreyi, donovan_bodies, spirochaetes]

wet_mount:
  name: Vaginal wet mount and pH
  synonyms: [wet mount, wet prep, saline microscopy, vaginal swab, vaginal culture, vaginal pH, whiff test,
    Trichomonas test, nitrazine test, fern test]
  class: other
  effort: routine
  measures: [vaginal_ph]
  shows: [clue_cells, motile_trichomonads, candida_seen, group_b_strep, amniotic_fluid_test]

skin_scraping:
  name: Skin scraping and Wood lamp
  synonyms: [skin scraping, potassium hydroxide, KOH, microscopy of a scraping, nail clippings, mineral oil preparation,
    Wood lamp, Wood's lamp, slit-skin smear, skin snip]
  class: other
  effort: routine
  shows: [koh_hyphae, spaghetti_and_meatballs, candida_seen, mites_on_scraping, coral_red_fluorescence,
    mycobacterium_leprae, microfilariae, eosinophils_on_smear]

# Urine and stool

urinalysis:
  name: Urinalysis with microscopy
  synonyms: [urinalysis, urine analysis, urine test, UA, urine dipstick, urine dip, urine microscopy, urine sediment,
    urinary sediment, urine pH, urine ketones, urine glucose, urine specific gravity, urine myoglobin]
  class: urine
  effort: routine
  measures: [urine_protein, urine_blood, urine_red_cells, urine_white_cells, urine_leucocyte_esterase, urine_nitrite,
    urine_bacteria, urine_glucose, urine_ketones, urine_bilirubin, urine_urobilinogen, urine_specific_gravity, urine_ph]
  shows: [red_cell_casts, dysmorphic_red_cells, white_cell_casts, granular_casts, fatty_casts, waxy_casts,
    hyaline_casts, urine_eosinophils, eosinophiluria, urine_crystals, oxalate_crystals, struvite_crystals,
    cystine_crystals, urine_urate_crystals, sloughed_papillae, sterile_pyuria, myoglobinuria, urine_fluorescence,
    schistosome_eggs]

urine_culture:
  name: Urine culture
  synonyms: [urinalysis and culture, midstream urine, MSU, urine culture and sensitivity, prostatic secretions,
    prostatic massage]
  class: urine
  effort: routine
  shows: [positive_urine_culture, bacteriuria, sterile_pyuria, gram_negative_rods, e_coli, klebsiella, proteus,
    pseudomonas, enterococcus, coagulase_negative_staph, group_b_strep, candida_seen, prostatic_fluid_leucocytes]

urine_protein:
  name: Urine protein quantification
  synonyms: [urine protein, urinary protein, 24-hour urine protein, protein-to-creatinine ratio,
    protein-creatinine ratio, albumin-to-creatinine ratio, albumin-creatinine ratio, urine albumin, microalbumin, UPCR,
    UACR]
  class: urine
  effort: routine
  measures: [urine_protein, urine_protein_daily, urine_protein_creatinine_ratio, urine_albumin_creatinine_ratio]
  shows: [normal_supine_urine_protein]

urine_chemistry:
  name: Urine electrolytes and osmolality
  synonyms: [urine electrolytes, urinary electrolytes, urine chemistry, urine osmolality, urine sodium, urinary sodium,
    urine chloride, urine potassium, urine creatinine, urine calcium, urinary calcium, urine phosphate,
    fractional excretion, FENa, 24-hour urine collection]
  class: urine
  effort: routine
  measures: [urine_osmolality, urine_sodium, urine_chloride, urine_potassium, urine_creatinine, urine_calcium,
    fractional_sodium_excretion]
  shows: [aminoaciduria]

stool_culture:
  name: Stool culture and pathogen panel
  synonyms: [stool culture, stool studies, stool PCR, stool antigen, faecal culture, fecal culture,
    gastrointestinal pathogen panel, C. difficile, C. diff, Clostridioides difficile, Clostridium difficile,
    Shiga toxin, rotavirus, norovirus, botulinum toxin]
  class: stool
  effort: routine
  shows: [salmonella, shigella, campylobacter, vibrio, yersinia, e_coli, gram_negative_rods, shiga_toxin,
    c_difficile_toxin, rotavirus_test, norovirus_test, adenovirus_test, botulinum_toxin_test, faecal_leucocytes,
    giardia_test, entamoeba_test, acid_fast_oocysts]

stool_microscopy:
  name: Stool microscopy for ova and parasites
  synonyms: [stool microscopy, ova and parasites, O&P, stool parasites, stool ova, Giardia, stool Entamoeba,
    Cryptosporidium, tape test, pinworm test]
  class: stool
  effort: routine
  shows: [stool_ova, proglottids, tape_test, strongyloides_larvae, schistosome_eggs, giardia_test, entamoeba_test,
    acid_fast_oocysts, faecal_leucocytes]

occult_blood:
  name: Faecal occult blood test
  synonyms: [fecal occult blood, occult blood, FOBT, guaiac, Hemoccult, faecal immunochemical test,
    fecal immunochemical test]
  class: stool
  effort: routine
  shows: [faecal_occult_blood]

calprotectin:
  name: Faecal calprotectin
  synonyms: [calprotectin, lactoferrin, faecal leucocytes, fecal leukocytes, stool leukocytes]
  class: stool
  effort: routine
  measures: [faecal_calprotectin]
  shows: [faecal_leucocytes]

malabsorption_tests:
  name: Tests of malabsorption
  synonyms: [faecal fat, fecal fat, stool fat, Sudan stain, elastase, stool pH, stool reducing substances,
    stool osmotic gap, stool electrolytes, stool laxative screen, D-xylose, hydrogen breath test, lactose breath test,
    lactulose breath test, lactose tolerance test, SeHCAT]
  class: stool
  effort: special
  shows: [raised_faecal_fat, low_faecal_elastase, acidic_stool, low_stool_osmotic_gap, abnormal_d_xylose,
    positive_breath_hydrogen]

helicobacter_test:
  name: Helicobacter pylori test
  synonyms: [H. pylori, Helicobacter, urea breath test, H. pylori stool antigen, rapid urease test]
  class: stool
  effort: routine
  shows: [h_pylori_test]

# Body fluids

csf_analysis:
  name: Lumbar puncture with CSF analysis
  synonyms: [lumbar puncture, LP, spinal tap, CSF, cerebrospinal fluid, spinal fluid, CSF analysis, CSF culture,
    CSF Gram stain, CSF glucose, CSF protein, opening pressure, oligoclonal bands]
  class: other
  effort: invasive
  measures: [csf_opening_pressure, csf_white_cells, csf_red_cell_count, csf_neutrophil_percent, csf_lymphocyte_percent,
    csf_protein, csf_glucose]
  shows: [xanthochromia, oligoclonal_bands, albuminocytologic_dissociation, tap_test_response, prion_marker,
    neuronal_antibody, malignant_cells, gram_positive_cocci, pneumococcus, group_b_strep, gram_negative_diplococci,
    meningococcus, gram_negative_coccobacilli, gram_negative_rods, e_coli, gram_positive_rods, listeria,
    no_organisms_on_gram_stain, positive_tuberculosis_test, cryptococcus_seen, hsv_test, vzv_test, enterovirus_test,
    arbovirus_test, syphilis_serology, trypanosomes]

joint_aspiration:
  name: Joint aspiration
  synonyms: [arthrocentesis, synovial fluid, joint fluid, joint aspirate, knee aspiration, bursal aspiration,
    polarised microscopy, polarized microscopy, crystal analysis]
  class: other
  effort: invasive
  measures: [synovial_white_cells, synovial_neutrophil_percent]
  shows: [urate_crystals, cppd_crystals, gram_positive_cocci, staph_aureus, coagulase_negative_staph, group_a_strep,
    gram_negative_diplococci, gonococcus, gram_negative_rods, no_organisms_on_gram_stain]

thoracentesis:
  name: Thoracentesis with pleural fluid analysis
  synonyms: [thoracentesis, thoracocentesis, pleural fluid, pleural tap, pleural aspiration]
  class: other
  effort: invasive
  measures: [pleural_glucose, pleural_ph, pleural_protein, pleural_ldh]
  shows: [transudative_pleural_fluid, purulent_pleural_fluid, bloody_pleural_fluid, milky_pleural_fluid,
    malignant_cells, mesothelial_markers, gram_positive_cocci, pneumococcus, staph_aureus, anaerobes,
    positive_tuberculosis_test]

paracentesis:
  name: Paracentesis with ascitic fluid analysis
  synonyms: [paracentesis, ascitic fluid, ascitic tap, peritoneal fluid, serum-ascites albumin gradient, SAAG,
    drain fluid]
  class: other
  effort: invasive
  measures: [ascitic_neutrophil_count, ascitic_white_cells, ascitic_albumin, serum_ascites_albumin_gradient]
  shows: [malignant_cells, gram_negative_rods, e_coli, klebsiella, enteric_drain_output]

semen_analysis:
  name: Semen analysis
  synonyms: [sperm count, spermogram, seminal fluid analysis]
  class: other
  effort: special
  shows: [abnormal_semen_analysis]

# Heart, lung and nerve function

ecg:
  name: Electrocardiogram
  synonyms: [ECG, EKG, electrocardiography, 12-lead ECG, rhythm strip, heart tracing]
  class: other
  effort: routine
  measures: [qrs_duration, corrected_qt_interval]
  shows: [ecg.infarct_pattern, ecg.st_t_change, ecg.conduction_disturbance, ecg.hypertrophy_pattern,
    ecg.atrial_fibrillation, ecg.right_bundle_branch_block, ecg.left_bundle_branch_block,
    ecg.left_anterior_fascicular_block, ecg.first_degree_av_block, ecg.premature_ventricular_complexes,
    ecg.sinus_tachycardia, ecg.sinus_bradycardia, st_elevation, inferior_st_elevation, anterior_st_elevation,
    diffuse_st_elevation, persistent_st_elevation, transient_st_elevation, st_depression, t_wave_inversion,
    pr_depression, brugada_pattern, epsilon_wave, peaked_t_waves, u_waves, flat_t_waves, osborn_waves, scooped_st,
    right_axis_deviation, left_axis_deviation, right_ventricular_hypertrophy, right_atrial_enlargement,
    atrial_enlargement, rv_strain, s1q3t3, electrical_alternans, low_voltage, delta_wave, multiform_p_waves,
    absent_p_waves, flutter_waves, narrow_complex_tachycardia, wide_complex_tachycardia, torsades_de_pointes,
    fibrillating_ventricles, high_grade_av_block, sinus_pause, vagal_termination, terminal_r_avr, bidirectional_vt]

ambulatory_ecg:
  name: Ambulatory ECG monitoring
  synonyms: [Holter, ambulatory ECG, 24-hour ECG, event monitor, loop recorder, telemetry, cardiac monitor,
    cardiac monitoring, ECG monitoring, electrophysiological study, electrophysiology study]
  class: other
  effort: special
  shows: [ecg.atrial_fibrillation, ecg.premature_ventricular_complexes, ecg.first_degree_av_block,
    ecg.sinus_bradycardia, ecg.sinus_tachycardia, absent_p_waves, flutter_waves, multiform_p_waves,
    narrow_complex_tachycardia, wide_complex_tachycardia, torsades_de_pointes, high_grade_av_block, sinus_pause,
    delta_wave, transient_st_elevation]

stress_test:
  name: Cardiac stress test
  synonyms: [stress test, exercise stress test, exercise tolerance test, exercise ECG, treadmill test,
    stress echocardiography, stress echocardiogram, myocardial perfusion scan, nuclear stress test]
  class: other
  effort: special
  shows: [positive_stress_test, st_depression]

tilt_test:
  name: Tilt-table test
  synonyms: [tilt test, head-up tilt, active stand test, autonomic testing]
  class: other
  effort: special
  shows: [tilt_test_positive]

cardiac_catheterisation:
  name: Cardiac catheterisation
  synonyms: [cardiac catheterization, cardiac cath, coronary angiography, coronary angiogram, heart catheterisation,
    heart catheterization, right heart catheterisation, right heart catheterization, pulmonary artery catheter,
    Swan-Ganz, wedge pressure, haemodynamics, hemodynamics, ventriculography]
  class: other
  effort: invasive
  shows: [coronary_stenosis, unobstructed_coronaries, coronary_aneurysm, transient_st_elevation, apical_ballooning,
    wall_motion_abnormality, dyskinetic_wall, raised_pulmonary_pressure, raised_wedge_pressure, normal_wedge_pressure,
    raised_cardiac_output, low_cardiac_output, raised_vascular_resistance, low_vascular_resistance, left_to_right_shunt,
    pulmonary_valve_gradient, pericardial_calcification]

lung_function:
  name: Pulmonary function tests
  synonyms: [spirometry, lung function, PFT, PFTs, peak flow, FEV1, vital capacity, lung volumes, flow-volume loop,
    bronchodilator reversibility, methacholine challenge, gas transfer, diffusing capacity, DLCO, exhaled nitric oxide,
    FeNO]
  class: other
  effort: routine
  shows: [airflow_obstruction, reversible_obstruction, restrictive_spirometry, reduced_gas_transfer,
    flat_inspiratory_loop, asthma_sputum]

capnography:
  name: Capnography
  synonyms: [end-tidal CO2, end-tidal carbon dioxide, ETCO2]
  class: other
  effort: routine
  shows: [raised_end_tidal_co2]

sleep_study:
  name: Polysomnography
  synonyms: [sleep study, polysomnogram, sleep apnoea test, sleep apnea test, overnight oximetry,
    multiple sleep latency test, MSLT, actigraphy]
  class: other
  effort: special
  shows: [raised_apnoea_index, short_rem_latency]

eeg:
  name: Electroencephalogram
  synonyms: [EEG, electroencephalography, video EEG, sleep EEG, sleep-deprived EEG]
  class: other
  effort: special
  shows: [epileptiform_eeg, three_hz_spike_wave, polyspike_wave, hypsarrhythmia, slow_spike_wave, centrotemporal_spikes,
    temporal_discharges, periodic_sharp_waves, eeg_slowing]

nerve_conduction:
  name: Nerve conduction studies and electromyography
  synonyms: [nerve conduction, NCS, EMG, electromyography, electromyogram, electrodiagnostic studies,
    repetitive nerve stimulation, repetitive stimulation]
  class: other
  effort: special
  shows: [demyelinating_ncs, denervation_emg, myopathic_emg, decremental_response, incremental_response]

edrophonium_test:
  name: Ice pack or edrophonium test
  synonyms: [ice pack test, edrophonium test, Tensilon test, neostigmine test]
  class: other
  effort: routine
  shows: [edrophonium_response]

forearm_exercise_test:
  name: Forearm exercise test
  synonyms: [ischaemic forearm test, ischemic forearm test, forearm lactate test]
  class: other
  effort: special
  shows: [flat_lactate_curve]

audiometry:
  name: Audiometry
  synonyms: [audiogram, audiology, hearing test, pure-tone audiometry, tympanometry, auditory brainstem response]
  class: other
  effort: routine
  shows: [high_frequency_hearing_loss, noise_notch]

tonometry:
  name: Tonometry
  synonyms: [intraocular pressure, eye pressure, IOP, gonioscopy]
  class: other
  effort: routine
  measures: [intraocular_pressure]
  shows: []

eye_imaging:
  name: Ocular imaging and electrophysiology
  synonyms: [optical coherence tomography, OCT, ocular ultrasound, eye ultrasound, fluorescein angiography,
    visual evoked potentials, electroretinogram, corneal topography]
  class: other
  effort: special
  shows: [intraocular_mass, optic_nerve_enhancement]

oesophageal_manometry:
  name: Oesophageal manometry and pH monitoring
  synonyms: [oesophageal manometry, esophageal manometry, high-resolution manometry, oesophageal motility,
    esophageal motility, pH monitoring, pH impedance]
  class: other
  effort: invasive
  shows: [failed_les_relaxation, corkscrew_oesophagus]

urodynamics:
  name: Bladder scan and urodynamics
  synonyms: [bladder scan, post-void residual, postvoid residual, residual urine, urodynamics, urodynamic study,
    uroflowmetry, cystometry]
  class: other
  effort: routine
  shows: [raised_residual_volume, detrusor_overactivity]

bladder_pressure:
  name: Bladder pressure measurement
  synonyms: [bladder pressure, intra-abdominal pressure, intravesical pressure]
  class: other
  effort: invasive
  shows: [raised_bladder_pressure]

fetal_monitoring:
  name: Cardiotocography
  synonyms: [CTG, fetal monitoring, foetal monitoring, fetal heart tracing, fetal heart rate, fetal assessment,
    non-stress test, nonstress test, tocography]
  class: other
  effort: routine
  measures: [fetal_heart_rate]
  shows: [fetal_heartbeat, absent_fetal_heartbeat]

# Plain films and contrast studies

chest_xray:
  name: Chest X-ray
  synonyms: [chest radiograph, chest radiography, chest xray, CXR, chest film, chest imaging, thoracic radiograph,
    X-ray of the lungs, rib X-ray]
  class: xray
  effort: routine
  shows: [cxr.atelectasis, cxr.cardiomegaly, cxr.consolidation, cxr.edema, cxr.effusion, cxr.emphysema, cxr.fibrosis,
    cxr.hernia, cxr.infiltration, cxr.mass, cxr.nodule, cxr.pleural_thickening, cxr.pneumonia, cxr.pneumothorax,
    lobar_opacity, bilateral_infiltrates, interstitial_infiltrates, migratory_infiltrates, dependent_lobe_infiltrate,
    air_bronchogram, ground_glass, reticular_pattern, miliary_pattern, multiple_lung_nodules, basal_fibrosis,
    upper_lobe_disease, cavitation, lung_air_fluid_level, fungus_ball, eggshell_calcification, straight_edge_opacity,
    hyperinflation, basal_emphysema, lung_bullae, hyperlucent_lung, airway_object, central_lung_mass,
    peripheral_lung_mass, apical_lung_mass, spiculated_lesion, popcorn_calcification, hilar_lymphadenopathy,
    mediastinal_mass, anterior_mediastinal_mass, widened_mediastinum, abnormal_aortic_contour, dilated_thoracic_aorta,
    mediastinal_air, pleural_plaque, loculated_pleural_fluid, kerley_lines, pulmonary_plethora, pulmonary_oligaemia,
    raised_pulmonary_pressure, pericardial_calcification, boot_shaped_heart, egg_on_string, snowman_sign, rib_notching,
    dextrocardia, granular_lungs, fluid_in_fissures, absent_thymic_shadow, raised_hemidiaphragm, intrathoracic_stomach,
    pneumoperitoneum, coiled_feeding_tube, radiopaque_oesophageal_object, rib_fracture_seen, sternal_fracture,
    cervical_rib]

abdominal_xray:
  name: Abdominal X-ray
  synonyms: [abdominal radiograph, abdominal xray, X-ray of the abdomen, radiograph of the abdomen, AXR, KUB,
    abdominal film, abdominal series, prone lateral radiograph]
  class: xray
  effort: routine
  shows: [dilated_small_bowel, bowel_air_fluid_levels, transition_point, dilated_colon, diffuse_bowel_gas,
    coffee_bean_sign, double_bubble, dilated_stomach, microcolon, pneumatosis, pneumoperitoneum, pneumobilia,
    thumbprinting, porcelain_gallbladder, pancreatic_calcification, urinary_stone, staghorn_calculus, nephrocalcinosis,
    bladder_calcification, radiopaque_tablets, coiled_feeding_tube, foreign_body_seen]

neck_xray:
  name: Soft-tissue neck X-ray
  synonyms: [neck X-ray, neck radiograph, neck xray, lateral neck film, airway X-ray]
  class: xray
  effort: routine
  shows: [steeple_sign, thumb_sign, prevertebral_swelling, radiopaque_oesophageal_object, cervical_rib,
    foreign_body_seen]

bone_xray:
  name: X-ray of bones and joints
  synonyms: [bone X-ray, bone radiograph, joint X-ray, joint radiograph, plain radiograph, skeletal radiograph,
    skeletal survey, limb X-ray, extremity X-ray, bone age, skull X-ray, dental X-ray, bitewing X-ray,
    panoramic radiograph, clavicle X-ray, shoulder X-ray, shoulder radiograph, humerus X-ray, arm X-ray, elbow X-ray,
    elbow radiograph, forearm X-ray, forearm radiograph, wrist X-ray, wrist radiograph, scaphoid X-ray, hand X-ray,
    hand radiograph, finger X-ray, finger radiograph, thumb X-ray, thumb radiograph, pelvis X-ray, pelvic X-ray,
    pelvic radiograph, hip X-ray, hip radiograph, femur X-ray, knee X-ray, knee radiograph, leg X-ray, tibia X-ray,
    ankle X-ray, ankle radiograph, foot X-ray, foot radiograph]
  class: xray
  effort: routine
  shows: [fracture_seen, dislocation_seen, malalignment, fat_pad_sign, spilled_teacup_sign, abusive_fractures,
    rib_fracture_seen, skull_fracture_seen, joint_space_narrowing, osteophytes, joint_erosions, overhanging_erosions,
    pencil_in_cup, chondrocalcinosis, sacroiliitis, lytic_bone_lesion, sclerotic_bone_lesion, periosteal_reaction,
    sunburst_pattern, onion_skin_periosteum, soap_bubble_lesion, radiolucent_nidus, bony_exostosis,
    chondroid_calcification, pagetic_bone, sequestrum, femoral_head_collapse, slipped_epiphysis, shallow_acetabulum,
    osteochondral_fragment, patella_out_of_height, prosthesis_loosening, low_bone_density, subperiosteal_resorption,
    metaphyseal_fraying, looser_zones, delayed_bone_age, advanced_bone_age, dysostosis_multiplex, erlenmeyer_flask,
    jaw_osteomas, degenerative_change, foreign_body_seen]

spine_xray:
  name: X-ray of the spine
  synonyms: [spine radiograph, spinal X-ray, spinal radiograph, spine xray, back X-ray, lumbar X-ray, lumbar radiograph,
    lumbosacral X-ray, cervical spine X-ray, sacroiliac X-ray, scoliosis series]
  class: xray
  effort: routine
  shows: [vertebral_collapse, fracture_seen, malalignment, vertebral_slip, vertebral_anomaly, osteophytes,
    joint_space_narrowing, bamboo_spine, sacroiliitis, flowing_ossification, disc_space_infection, lytic_bone_lesion,
    sclerotic_bone_lesion, pagetic_bone, low_bone_density, dysostosis_multiplex, cervical_rib, degenerative_change]

bone_densitometry:
  name: Bone densitometry
  synonyms: [DXA, DEXA, bone density, bone mineral density, dual-energy X-ray absorptiometry]
  class: xray
  effort: special
  shows: [low_bone_density]

mammography:
  name: Mammography and breast ultrasound
  synonyms: [mammography, mammogram, breast imaging, breast ultrasound, breast ultrasonography, breast tomosynthesis]
  class: xray
  effort: routine
  shows: [suspicious_mammogram, breast_microcalcifications, spiculated_lesion, breast_cyst, oil_cyst,
    intraductal_lesion, fluid_collection, calcification_anywhere]

barium_swallow:
  name: Barium swallow and upper gastrointestinal series
  synonyms: [barium swallow, barium meal, contrast swallow, Gastrografin swallow, oesophagogram, esophagram,
    esophagogram, oesophagography, esophagography, upper GI series, upper gastrointestinal series,
    upper gastrointestinal contrast study, small bowel follow-through, videofluoroscopy, swallow assessment]
  class: xray
  effort: special
  shows: [bird_beak, dilated_oesophagus, megaviscera, corkscrew_oesophagus, oesophageal_narrowing,
    lower_oesophageal_ring, oesophageal_web, oesophageal_rings, pharyngeal_pouch_seen, oesophageal_mass,
    distal_oesophageal_mass, mid_oesophageal_mass, contrast_leak, intrathoracic_stomach, cxr.hernia, dilated_stomach,
    thick_gastric_folds, thick_pylorus, malrotation_seen, double_bubble, duodenal_wall_haematoma,
    narrow_aortomesenteric_angle, terminal_ileitis]

contrast_enema:
  name: Contrast enema
  synonyms: [barium enema, air enema, Gastrografin enema, lower GI series, defecography, defaecography]
  class: xray
  effort: special
  shows: [aganglionosis, microcolon, dilated_colon, transition_point, bowel_target_sign, diverticula, colonic_mass,
    colonic_polyp, thumbprinting, contrast_leak]

cystourethrogram:
  name: Cystourethrogram
  synonyms: [cystourethrography, voiding cystourethrogram, micturating cystourethrogram, VCUG, MCUG, cystogram,
    cystography, urethrogram, urethrography, bladder dye test]
  class: xray
  effort: invasive
  shows: [reflux_on_cystogram, dilated_posterior_urethra, urethral_narrowing, urethral_extravasation,
    bladder_extravasation, contrast_leak, thick_bladder_wall, hydroureter, vaginal_dye_leak]

# Ultrasound

echocardiography:
  name: Echocardiography
  synonyms: [echocardiogram, echo, cardiac ultrasound, heart ultrasound, TTE, TEE, transthoracic echocardiogram,
    transoesophageal echocardiography, transesophageal echocardiogram, bubble study]
  class: ultrasound
  effort: routine
  measures: [ejection_fraction]
  shows: [preserved_ejection_fraction, diastolic_dysfunction, wall_motion_abnormality, dyskinetic_wall,
    apical_ballooning, ventricular_dilatation, thick_ventricular_walls, septal_hypertrophy, infiltrative_pattern,
    atrial_enlargement, right_atrial_enlargement, right_ventricular_hypertrophy, rv_strain, raised_pulmonary_pressure,
    raised_cardiac_output, low_cardiac_output, vegetation, sterile_vegetation, prolapsing_leaflet, flail_leaflet,
    tricuspid_leak, pulmonary_valve_gradient, atrial_mass, mural_thrombus, thrombus_anywhere, cardiac_rhabdomyoma,
    pericardial_effusion, haemopericardium, diastolic_collapse, pericardial_calcification, septal_defect_atrial,
    septal_defect_ventricular, patent_foramen_ovale, left_to_right_shunt, common_av_valve, ductal_flow,
    overriding_aorta, egg_on_string, snowman_sign, single_arterial_trunk, hypoplastic_right_ventricle,
    hypoplastic_left_ventricle, displaced_tricuspid_valve, rib_notching, dextrocardia, dilated_thoracic_aorta,
    intimal_flap, coronary_aneurysm, megaviscera]

abdominal_ultrasound:
  name: Abdominal ultrasound
  synonyms: [ultrasound of the abdomen, abdominal ultrasonography, abdominal sonogram, abdominal US,
    right upper quadrant ultrasound, RUQ ultrasound, liver ultrasound, hepatic ultrasound, gallbladder ultrasound,
    biliary ultrasound, spleen ultrasound, pyloric ultrasound, appendix ultrasound, aortic ultrasound, liver Doppler,
    elastography, FibroScan]
  class: ultrasound
  effort: routine
  shows: [gallstones, gallbladder_wall_thickening, porcelain_gallbladder, gallbladder_mass, dilated_bile_ducts,
    bile_duct_stone, bile_duct_cyst, absent_biliary_excretion, pneumobilia, liver_mass, multiple_liver_lesions,
    liver_abscess_seen, liver_cyst, daughter_cysts, hepatic_steatosis, bridging_fibrosis, hepatic_vein_occlusion,
    portal_vein_thrombus, splanchnic_thrombosis, pancreatic_mass, pancreatic_cyst, dilated_pancreatic_duct,
    peripancreatic_inflammation, inflamed_appendix, bowel_target_sign, thick_pylorus, whirl_sign, free_abdominal_fluid,
    abdominal_collection, fluid_collection, abdominal_lymphadenopathy, dilated_abdominal_aorta, hydronephrosis,
    bilateral_hydronephrosis, renal_mass, renal_cysts, multiple_renal_cysts, enlarged_kidneys, small_kidneys,
    large_adrenal_mass]

bedside_ultrasound:
  name: Bedside ultrasound
  synonyms: [point-of-care ultrasound, POCUS, FAST ultrasound, eFAST, focused assessment with sonography,
    focused ultrasound, lung ultrasound, chest ultrasound, pleural ultrasound, thoracic ultrasound]
  class: ultrasound
  effort: routine
  shows: [free_abdominal_fluid, pelvic_free_fluid, pericardial_effusion, haemopericardium, diastolic_collapse,
    dilated_abdominal_aorta, cxr.pneumothorax, cxr.effusion, cxr.edema, cxr.consolidation, loculated_pleural_fluid]

renal_ultrasound:
  name: Renal and bladder ultrasound
  synonyms: [renal ultrasound, kidney ultrasound, renal ultrasonography, renal sonogram, urinary tract ultrasound,
    bladder ultrasound, renal Doppler, renal artery duplex, graft ultrasound, graft Doppler]
  class: ultrasound
  effort: routine
  shows: [hydronephrosis, bilateral_hydronephrosis, hydroureter, upj_narrowing, urinary_stone, staghorn_calculus,
    nephrocalcinosis, renal_mass, fat_containing_renal_mass, renal_cysts, simple_cyst_features, multiple_renal_cysts,
    medullary_cysts, enlarged_kidneys, small_kidneys, echogenic_kidneys, asymmetric_kidneys, fused_kidneys,
    renal_scarring, renal_collection, renal_artery_narrowing, renal_vein_thrombus, thick_bladder_wall, bladder_mass,
    bladder_calcification, dilated_posterior_urethra, raised_residual_volume]

pelvic_ultrasound:
  name: Pelvic and obstetric ultrasound
  synonyms: [pelvic ultrasound, ultrasound of the pelvis, pelvic ultrasonography, pelvic sonogram,
    transvaginal ultrasound, transvaginal ultrasonography, TVUS, transabdominal ultrasound, ovarian ultrasound,
    uterine ultrasound, saline ultrasound, obstetric ultrasound, prenatal ultrasound, antenatal ultrasound,
    fetal ultrasound, ultrasound biometry, biophysical profile, umbilical artery Doppler, cervical length]
  class: ultrasound
  effort: routine
  shows: [simple_ovarian_cyst, complex_ovarian_mass, dermoid_features, absent_ovarian_flow, polycystic_ovaries,
    theca_lutein_cysts, endometrioma, streak_ovaries, pelvic_free_fluid, free_abdominal_fluid, abdominal_collection,
    fluid_collection, myometrial_mass, thickened_endometrium, endometrial_focal_lesion, absent_uterus,
    intrauterine_pregnancy, fetal_heartbeat, absent_fetal_heartbeat, empty_uterus, tubal_pregnancy_seen,
    retained_products, snowstorm_uterus, abnormal_umbilical_doppler, retroplacental_haematoma, low_lying_placenta,
    fetal_vessels_over_os, short_cervix, oligohydramnios, polyhydramnios]

scrotal_ultrasound:
  name: Scrotal ultrasound
  synonyms: [testicular ultrasound, scrotal Doppler, testicular Doppler, ultrasound of the scrotum,
    ultrasound of the testes, scrotal ultrasonography, penile ultrasound]
  class: ultrasound
  effort: routine
  shows: [reduced_testicular_flow, increased_testicular_flow]

neck_ultrasound:
  name: Thyroid and neck ultrasound
  synonyms: [thyroid ultrasound, thyroid ultrasonography, neck ultrasound, neck ultrasonography, parathyroid ultrasound,
    salivary gland ultrasound, parotid ultrasound]
  class: ultrasound
  effort: routine
  shows: [suspicious_thyroid_ultrasound, diffuse_thyroid_uptake, parathyroid_mass, salivary_stone, jugular_thrombosis,
    fluid_collection]

soft_tissue_ultrasound:
  name: Musculoskeletal and soft-tissue ultrasound
  synonyms: [musculoskeletal ultrasound, soft-tissue ultrasound, joint ultrasound, tendon ultrasound, muscle ultrasound,
    shoulder ultrasound, hip ultrasound, knee ultrasound, groin ultrasound, foot ultrasound, forefoot ultrasound,
    popliteal ultrasound]
  class: ultrasound
  effort: routine
  shows: [tendon_tear_on_imaging, ligament_tear_on_imaging, fluid_collection, shallow_acetabulum, cyst_anywhere,
    haematoma_anywhere, foreign_body_seen]

cranial_ultrasound:
  name: Cranial ultrasound
  synonyms: [head ultrasound, cranial ultrasonography, brain ultrasound, transfontanelle ultrasound]
  class: ultrasound
  effort: routine
  shows: [germinal_matrix_bleed, intracerebral_blood, ventriculomegaly, periventricular_calcification,
    brain_calcification, holoprosencephaly, posterior_fossa_cyst]

venous_duplex:
  name: Venous duplex ultrasound
  synonyms: [venous ultrasound, venous Doppler, venous duplex, compression ultrasound, compression ultrasonography,
    vein ultrasound, leg ultrasound, leg Doppler, lower extremity ultrasound, duplex ultrasound, Doppler ultrasound]
  class: ultrasound
  effort: routine
  shows: [noncompressible_vein, thrombus_anywhere, venous_reflux, jugular_thrombosis]

arterial_duplex:
  name: Arterial duplex and ankle-brachial index
  synonyms: [ankle-brachial index, ankle-brachial pressure index, ABI, ABPI, arterial Doppler, arterial duplex,
    arterial ultrasound, carotid duplex, carotid Doppler, carotid ultrasound, carotid imaging, mesenteric duplex]
  class: ultrasound
  effort: routine
  measures: [ankle_brachial_index]
  shows: [limb_artery_occlusion, vertebral_flow_reversal, aortic_branch_stenosis, cervical_dissection_seen,
    mesenteric_stenosis, thrombus_anywhere, stenosis_anywhere]

# CT

head_ct:
  name: CT of the head
  synonyms: [CT of the brain, cranial CT, computed tomography of the head, computed tomography of the brain,
    non-contrast head CT, head imaging, cranial imaging, skull CT]
  class: ct
  effort: special
  shows: [normal_brain_imaging, brain_infarct, lacunar_infarct, posterior_infarct, intracerebral_blood,
    subarachnoid_blood, crescent_collection, biconvex_collection, extra_axial_collection, skull_fracture_seen,
    mass_effect, brain_mass, ring_enhancing_lesion, multiple_brain_lesions, butterfly_mass, periventricular_mass,
    dural_mass, posterior_fossa_mass, vermis_mass, fourth_ventricle_mass, cyst_mural_nodule, suprasellar_calcified_mass,
    pineal_mass, pituitary_mass, pituitary_haemorrhage, brain_calcification, periventricular_calcification,
    gyral_calcification, brain_cysts, cortical_tubers, ventriculomegaly, cerebral_atrophy, frontotemporal_atrophy,
    caudate_atrophy, cerebellar_atrophy, white_matter_lesions, globus_pallidus_lesion, basal_meningitis,
    holoprosencephaly, posterior_fossa_cyst, sinus_opacification, mastoid_opacification]

face_and_neck_ct:
  name: CT of the face and neck
  synonyms: [CT of the neck, computed tomography of the neck, CT of the head and neck, CT of the face, facial CT,
    maxillofacial CT, sinus CT, CT of the sinuses, CT of the nose, orbital CT, CT of the orbits, temporal bone CT,
    mastoid CT]
  class: ct
  effort: special
  shows: [sinus_opacification, mastoid_opacification, nasopharyngeal_mass, orbital_inflammation, intraocular_mass,
    cavernous_sinus_lesion, prevertebral_swelling, fluid_collection, laryngeal_mass, salivary_stone, parathyroid_mass,
    jugular_thrombosis, fracture_seen, skull_fracture_seen, jaw_osteomas]

cerebral_angiography:
  name: Angiography of the head and neck
  synonyms: [cerebral angiography, cerebral angiogram, CT angiography of the head, CT angiography of the brain,
    CT angiography of the neck, CTA of the head, CTA of the neck, carotid angiography, MR angiography,
    magnetic resonance angiography, MRA, MR venography, MRI with venography, MRV, cerebral venography]
  class: ct
  effort: special
  shows: [cerebral_aneurysm_seen, vascular_nidus, venous_sinus_thrombus, cavernous_sinus_lesion,
    cervical_dissection_seen, vertebral_flow_reversal, string_of_beads_artery, aortic_branch_stenosis,
    thrombus_anywhere, stenosis_anywhere]

chest_ct:
  name: CT of the chest
  synonyms: [CT of the thorax, thoracic CT, lung CT, computed tomography of the chest, high-resolution CT, HRCT]
  class: ct
  effort: special
  shows: [cxr.atelectasis, cxr.cardiomegaly, cxr.consolidation, cxr.edema, cxr.effusion, cxr.emphysema, cxr.fibrosis,
    cxr.hernia, cxr.infiltration, cxr.mass, cxr.nodule, cxr.pleural_thickening, cxr.pneumonia, cxr.pneumothorax,
    lobar_opacity, bilateral_infiltrates, interstitial_infiltrates, migratory_infiltrates, dependent_lobe_infiltrate,
    air_bronchogram, ground_glass, crazy_paving, mosaic_attenuation, reticular_pattern, honeycombing, basal_fibrosis,
    upper_lobe_disease, miliary_pattern, multiple_lung_nodules, cavitation, lung_air_fluid_level, fungus_ball,
    central_bronchiectasis, eggshell_calcification, straight_edge_opacity, hyperinflation, basal_emphysema, lung_bullae,
    lung_cysts, hyperlucent_lung, airway_object, central_lung_mass, peripheral_lung_mass, apical_lung_mass,
    endobronchial_mass, spiculated_lesion, popcorn_calcification, hilar_lymphadenopathy, mediastinal_mass,
    anterior_mediastinal_mass, mediastinal_collection, mediastinal_air, widened_mediastinum, caval_compression,
    pleural_plaque, mesothelial_markers, loculated_pleural_fluid, fluid_collection, kerley_lines,
    raised_pulmonary_pressure, pericardial_effusion, haemopericardium, pericardial_calcification,
    dilated_thoracic_aorta, abnormal_aortic_contour, dextrocardia, dilated_oesophagus, oesophageal_mass,
    intrathoracic_stomach, contrast_leak, raised_hemidiaphragm, rib_fracture_seen, sternal_fracture, cervical_rib,
    calcification_anywhere]

ct_pulmonary_angiography:
  name: CT pulmonary angiography
  synonyms: [CTPA, pulmonary angiogram, pulmonary angiography, CT angiography of the chest, CT angiogram of the chest,
    CTA of the chest, ventilation-perfusion scan, V/Q scan, VQ scan]
  class: ct
  effort: special
  shows: [pulmonary_filling_defect, thrombus_anywhere, rv_strain, raised_pulmonary_pressure, mosaic_attenuation,
    intimal_flap, dilated_thoracic_aorta, caval_compression, pericardial_effusion, cxr.effusion, cxr.consolidation,
    cxr.atelectasis, cxr.pneumothorax, cxr.mass, ground_glass]

ct_angiography:
  name: CT angiography of the aorta and its branches
  synonyms: [CT angiography, CT angiogram, CTA, CT aortogram, aortography, aortic imaging, angiography of the aorta,
    CT angiography of the abdomen, mesenteric angiography, renal angiography, peripheral angiography,
    catheter angiography, arteriography, arteriogram]
  class: ct
  effort: special
  shows: [intimal_flap, dilated_thoracic_aorta, dilated_abdominal_aorta, abnormal_aortic_contour, widened_mediastinum,
    retroperitoneal_blood, contrast_leak, rib_notching, aortic_branch_stenosis, vertebral_flow_reversal,
    mesenteric_occlusion, mesenteric_stenosis, narrow_aortomesenteric_angle, splanchnic_thrombosis,
    gut_vascular_ectasia, renal_artery_narrowing, renal_perfusion_defect, string_of_beads_artery,
    arterial_microaneurysms, limb_artery_occlusion, corkscrew_collaterals, thrombus_anywhere, periaortic_fibrosis]

cardiac_ct:
  name: CT coronary angiography
  synonyms: [coronary CT, cardiac CT, coronary CTA, coronary calcium score]
  class: ct
  effort: special
  shows: [coronary_stenosis, unobstructed_coronaries, coronary_aneurysm, pericardial_calcification,
    pericardial_effusion, atrial_mass, snowman_sign]

abdominal_ct:
  name: CT of the abdomen and pelvis
  synonyms: [abdominal CT, CT of the abdomen, computed tomography of the abdomen, abdominal computed tomography,
    abdominopelvic CT, pelvic CT, CT of the pelvis, abdominal imaging, liver CT, pancreatic CT, pancreas CT, adrenal CT,
    CT enterography, staging CT]
  class: ct
  effort: special
  shows: [gallstones, gallbladder_wall_thickening, porcelain_gallbladder, gallbladder_mass, dilated_bile_ducts,
    bile_duct_stone, bile_duct_mass, bile_duct_cyst, pneumobilia, liver_mass, multiple_liver_lesions, arterial_washout,
    central_scar, centripetal_enhancement, liver_abscess_seen, liver_cyst, daughter_cysts, hepatic_steatosis,
    hepatic_vein_occlusion, portal_vein_thrombus, splanchnic_thrombosis, varices, peripancreatic_inflammation,
    pancreatic_calcification, dilated_pancreatic_duct, pancreatic_mass, pancreatic_cyst, pancreatic_laceration,
    splenic_injury_seen, liver_injury_seen, duodenal_wall_haematoma, gastric_mass, thick_gastric_folds, dilated_stomach,
    submucosal_spindle_tumour, intrathoracic_stomach, cxr.hernia, narrow_aortomesenteric_angle, malrotation_seen,
    dilated_small_bowel, bowel_air_fluid_levels, transition_point, dilated_colon, diffuse_bowel_gas, coffee_bean_sign,
    whirl_sign, bowel_target_sign, terminal_ileitis, transmural_inflammation, colonic_wall_thickening, thumbprinting,
    diverticula, pericolic_stranding, colonic_mass, inflamed_appendix, mesenteric_occlusion, pneumatosis,
    pneumoperitoneum, contrast_leak, free_abdominal_fluid, pelvic_free_fluid, abdominal_collection, fluid_collection,
    psoas_collection, omental_caking, abdominal_lymphadenopathy, dilated_abdominal_aorta, retroperitoneal_blood,
    periaortic_fibrosis, thrombus_anywhere, adrenal_mass, large_adrenal_mass, bilateral_adrenal_enlargement,
    adrenal_destruction, hydronephrosis, bilateral_hydronephrosis, hydroureter, urinary_stone, staghorn_calculus,
    nephrocalcinosis, renal_mass, fat_containing_renal_mass, renal_cysts, simple_cyst_features, multiple_renal_cysts,
    enlarged_kidneys, small_kidneys, asymmetric_kidneys, fused_kidneys, perinephric_stranding, renal_collection,
    bear_paw_sign, renal_perfusion_defect, renal_vein_thrombus, renal_laceration, bladder_mass, thick_bladder_wall,
    simple_ovarian_cyst, complex_ovarian_mass, dermoid_features, myometrial_mass, haematoma_anywhere, cyst_anywhere]

urinary_tract_ct:
  name: CT of the urinary tract
  synonyms: [CT urogram, CT urography, CT of the kidneys, renal CT, CT KUB, stone protocol CT, intravenous pyelogram,
    intravenous urogram, IVP, IVU]
  class: ct
  effort: special
  shows: [urinary_stone, staghorn_calculus, urine_urate_crystals, nephrocalcinosis, hydronephrosis,
    bilateral_hydronephrosis, hydroureter, upj_narrowing, upper_tract_filling_defect, sloughed_papillae, renal_mass,
    fat_containing_renal_mass, central_scar, renal_cysts, simple_cyst_features, multiple_renal_cysts, medullary_cysts,
    enlarged_kidneys, small_kidneys, asymmetric_kidneys, fused_kidneys, renal_scarring, perinephric_stranding,
    renal_collection, bear_paw_sign, renal_perfusion_defect, renal_vein_thrombus, renal_laceration, periaortic_fibrosis,
    bladder_mass, thick_bladder_wall, bladder_calcification, bladder_extravasation, contrast_leak]

skeletal_ct:
  name: CT of the spine, bones or joints
  synonyms: [CT of the spine, spinal CT, cervical CT, lumbar CT, CT myelogram, bone CT, CT of the shoulder,
    CT of the wrist, CT of the hip, CT of the knee, CT of the leg, CT of the ankle, CT of the foot, CT of the hindfoot,
    whole-body low-dose CT]
  class: ct
  effort: special
  shows: [fracture_seen, dislocation_seen, malalignment, vertebral_collapse, vertebral_slip, vertebral_anomaly,
    spinal_canal_narrowing, disc_protrusion, disc_space_infection, osteophytes, flowing_ossification, sacroiliitis,
    bamboo_spine, lytic_bone_lesion, sclerotic_bone_lesion, periosteal_reaction, soap_bubble_lesion, radiolucent_nidus,
    bony_exostosis, chondroid_calcification, sequestrum, osteochondral_fragment, prosthesis_loosening, fluid_collection]

# MRI

brain_mri:
  name: MRI of the brain
  synonyms: [MRI of the head, cranial MRI, cerebral MRI, magnetic resonance imaging of the brain, brain imaging,
    neuroimaging, diffusion-weighted MRI, susceptibility-weighted MRI, pituitary MRI, MRI of the sella,
    MRI of the orbits, orbital MRI, MRI of the internal auditory canals, MRI of the temporal bone, MRI of the sinuses]
  class: mri
  effort: special
  shows: [normal_brain_imaging, brain_infarct, lacunar_infarct, posterior_infarct, intracerebral_blood, microbleeds,
    subarachnoid_blood, germinal_matrix_bleed, crescent_collection, biconvex_collection, extra_axial_collection,
    mass_effect, brain_mass, ring_enhancing_lesion, multiple_brain_lesions, butterfly_mass, periventricular_mass,
    dural_mass, posterior_fossa_mass, vermis_mass, fourth_ventricle_mass, cyst_mural_nodule, cpa_mass,
    bilateral_cpa_masses, suprasellar_calcified_mass, pineal_mass, pituitary_mass, pituitary_haemorrhage, empty_sella,
    brain_cysts, white_matter_lesions, demyelinating_plaques, nonenhancing_white_matter, posterior_oedema,
    pontine_demyelination, temporal_lobe_lesion, hippocampal_sclerosis, globus_pallidus_lesion, mammillary_lesion,
    prion_marker, meningeal_enhancement, basal_meningitis, ventriculomegaly, cerebral_atrophy, hippocampal_atrophy,
    frontotemporal_atrophy, caudate_atrophy, midbrain_atrophy, cerebellar_atrophy, vascular_nidus,
    venous_sinus_thrombus, cavernous_sinus_lesion, tonsillar_descent, posterior_fossa_cyst, holoprosencephaly,
    absent_olfactory_bulbs, cortical_tubers, gyral_calcification, optic_glioma, optic_nerve_enhancement,
    orbital_inflammation, intraocular_mass, nasopharyngeal_mass, sinus_opacification, mastoid_opacification,
    abnormal_enhancement, cyst_anywhere]

spine_mri:
  name: MRI of the spine
  synonyms: [spinal MRI, magnetic resonance imaging of the spine, lumbar MRI, lumbosacral MRI, thoracolumbar MRI,
    cervical MRI, MRI of the neck, MRI of the back, spinal cord MRI, MRI of the sacroiliac joints,
    MRI of the brachial plexus]
  class: mri
  effort: special
  shows: [disc_protrusion, spinal_canal_narrowing, cord_compression_seen, cord_lesion, long_cord_lesion,
    dorsal_column_signal, syrinx, tonsillar_descent, epidural_collection, disc_space_infection, psoas_collection,
    fluid_collection, vertebral_collapse, fracture_seen, malalignment, vertebral_slip, vertebral_anomaly,
    bone_marrow_oedema, lytic_bone_lesion, sclerotic_bone_lesion, osteophytes, sacroiliitis, ligament_tear_on_imaging,
    abnormal_enhancement, degenerative_change]

musculoskeletal_mri:
  name: MRI of a joint, bone or soft tissue
  synonyms: [musculoskeletal MRI, joint MRI, bone MRI, soft-tissue MRI, muscle MRI, tendon MRI, MR arthrogram,
    shoulder MRI, arm MRI, elbow MRI, wrist MRI, hand MRI, finger MRI, hip MRI, thigh MRI, knee MRI, leg MRI, ankle MRI,
    foot MRI]
  class: mri
  effort: special
  shows: [ligament_tear_on_imaging, tendon_tear_on_imaging, meniscal_tear_seen, osteochondral_fragment,
    bone_marrow_oedema, fracture_seen, dislocation_seen, femoral_head_collapse, slipped_epiphysis,
    patella_out_of_height, joint_erosions, joint_space_narrowing, osteophytes, sequestrum, fluid_collection,
    periosteal_reaction, lytic_bone_lesion, soap_bubble_lesion, bony_exostosis, chondroid_calcification]

cardiac_mri:
  name: Cardiac MRI
  synonyms: [MRI of the heart, cardiac magnetic resonance, CMR]
  class: mri
  effort: special
  measures: [ejection_fraction]
  shows: [late_gadolinium_enhancement, fibrofatty_myocardium, infiltrative_pattern, preserved_ejection_fraction,
    wall_motion_abnormality, dyskinetic_wall, apical_ballooning, ventricular_dilatation, thick_ventricular_walls,
    septal_hypertrophy, right_ventricular_hypertrophy, rv_strain, atrial_enlargement, atrial_mass, mural_thrombus,
    cardiac_rhabdomyoma, pericardial_effusion, pericardial_calcification, left_to_right_shunt, dilated_thoracic_aorta]

abdominal_mri:
  name: MRI of the abdomen with MRCP
  synonyms: [abdominal MRI, MRI of the abdomen, MRCP, magnetic resonance cholangiopancreatography, liver MRI,
    pancreatic MRI, adrenal MRI, renal MRI, MRI of the kidneys, MR enterography]
  class: mri
  effort: special
  shows: [gallstones, gallbladder_wall_thickening, gallbladder_mass, dilated_bile_ducts, bile_duct_stone,
    bile_duct_beading, bile_duct_mass, bile_duct_cyst, liver_mass, multiple_liver_lesions, arterial_washout,
    central_scar, centripetal_enhancement, liver_abscess_seen, liver_cyst, daughter_cysts, hepatic_steatosis,
    hepatic_iron, hepatic_vein_occlusion, portal_vein_thrombus, splanchnic_thrombosis, peripancreatic_inflammation,
    dilated_pancreatic_duct, pancreatic_mass, pancreatic_cyst, terminal_ileitis, skip_lesions, transmural_inflammation,
    colonic_wall_thickening, inflamed_appendix, abdominal_collection, psoas_collection, abdominal_lymphadenopathy,
    periaortic_fibrosis, adrenal_mass, large_adrenal_mass, bilateral_adrenal_enlargement, renal_mass,
    fat_containing_renal_mass, renal_cysts, multiple_renal_cysts, renal_vein_thrombus]

pelvic_mri:
  name: MRI of the pelvis
  synonyms: [pelvic MRI, magnetic resonance imaging of the pelvis, prostate MRI, rectal MRI, uterine MRI]
  class: mri
  effort: special
  shows: [myometrial_mass, thickened_endometrium, endometrial_focal_lesion, endometrioma, simple_ovarian_cyst,
    complex_ovarian_mass, dermoid_features, streak_ovaries, absent_uterus, low_lying_placenta, pelvic_free_fluid,
    omental_caking, abdominal_collection, fluid_collection, abdominal_lymphadenopathy, bladder_mass,
    transmural_inflammation, sacroiliitis]

# Nuclear medicine

thyroid_scintigraphy:
  name: Thyroid and parathyroid scintigraphy
  synonyms: [radioiodine uptake, radioactive iodine uptake, RAIU, thyroid uptake scan, thyroid scintigraphy,
    thyroid isotope scan, sestamibi scan, parathyroid scan]
  class: nuclear
  effort: special
  shows: [diffuse_thyroid_uptake, low_thyroid_uptake, patchy_thyroid_uptake, hot_nodule, cold_nodule, parathyroid_mass]

bone_scintigraphy:
  name: Bone scintigraphy
  synonyms: [bone scan, isotope bone scan, radionuclide bone scan, skeletal scintigraphy]
  class: nuclear
  effort: special
  shows: [increased_bone_scan_uptake]

hida_scan:
  name: Hepatobiliary scintigraphy
  synonyms: [HIDA scan, cholescintigraphy, hepatobiliary iminodiacetic acid scan]
  class: nuclear
  effort: special
  shows: [nonfilling_gallbladder, absent_biliary_excretion]

gastric_emptying:
  name: Gastric emptying scintigraphy
  synonyms: [gastric emptying study, gastric scintigraphy]
  class: nuclear
  effort: special
  shows: [delayed_gastric_emptying]

meckel_scan:
  name: Meckel scan
  synonyms: [Meckel's scan, pertechnetate scan]
  class: nuclear
  effort: special
  shows: [meckel_scan]

renal_scintigraphy:
  name: Renal scintigraphy
  synonyms: [DMSA scan, MAG3 scan, renogram, diuretic renography]
  class: nuclear
  effort: special
  shows: [renal_scarring, asymmetric_kidneys, upj_narrowing, renal_perfusion_defect]

pet_ct:
  name: PET-CT and tumour scintigraphy
  synonyms: [PET, PET-CT, positron emission tomography, MIBG scan, somatostatin receptor imaging, octreotide scan,
    dotatate scan]
  class: nuclear
  effort: special
  shows: [cxr.mass, cxr.nodule, multiple_lung_nodules, hilar_lymphadenopathy, mediastinal_mass,
    anterior_mediastinal_mass, abdominal_lymphadenopathy, multiple_liver_lesions, pancreatic_mass, adrenal_mass,
    omental_caking, lytic_bone_lesion, increased_bone_scan_uptake, aortic_branch_stenosis]

brain_scintigraphy:
  name: Dopamine transporter or brain PET scan
  synonyms: [dopamine transporter scan, DaTscan, brain SPECT, brain PET, amyloid PET]
  class: nuclear
  effort: special
  shows: [lewy_bodies, plaques_and_tangles, hippocampal_atrophy, frontotemporal_atrophy]

# Endoscopy

upper_endoscopy:
  name: Upper endoscopy with biopsy
  synonyms: [upper endoscopy, endoscopy, upper GI endoscopy, gastroscopy, oesophagogastroduodenoscopy,
    esophagogastroduodenoscopy, OGD, EGD, oesophagoscopy, esophagoscopy, enteroscopy, capsule endoscopy,
    oesophageal biopsy, esophageal biopsy, gastric biopsy, duodenal biopsy, small bowel biopsy, small intestinal biopsy,
    jejunal aspirate]
  class: endoscopy
  effort: invasive
  shows: [normal_endoscopy, oesophagitis, oesophageal_rings, oesophageal_eosinophils, oesophageal_white_plaques,
    oesophageal_ulcers, punched_out_oesophageal_ulcers, linear_oesophageal_ulcers, barrett_mucosa, oesophageal_mass,
    distal_oesophageal_mass, mid_oesophageal_mass, oesophageal_narrowing, lower_oesophageal_ring, oesophageal_web,
    dilated_oesophagus, pharyngeal_pouch_seen, mucosal_tear, varices, radiopaque_oesophageal_object,
    intrathoracic_stomach, cxr.hernia, dilated_stomach, gastric_ulcer_seen, duodenal_ulcer_seen, refractory_ulcers,
    gastric_erosions, gastric_atrophy, thick_gastric_folds, gastric_mass, signet_ring_cells, submucosal_spindle_tumour,
    lymphoepithelial_lesions, neuroendocrine_histology, malignant_cells, keratin_pearls, h_pylori_test, candida_seen,
    owl_eye_inclusions, tzanck_giant_cells, villous_atrophy, intraepithelial_lymphocytes, pas_macrophages, giardia_test,
    hamartomatous_polyps, gut_vascular_ectasia]

colonoscopy:
  name: Colonoscopy with biopsy
  synonyms: [colonoscopy, ileocolonoscopy, sigmoidoscopy, lower endoscopy, lower GI endoscopy, proctoscopy, anoscopy,
    colon biopsy, colonic biopsy, rectal biopsy, rectal suction biopsy, gut biopsy, polyp histology]
  class: endoscopy
  effort: invasive
  shows: [normal_endoscopy, skip_lesions, transmural_inflammation, terminal_ileitis, continuous_colitis,
    crypt_abscesses, noncaseating_granuloma, pseudomembranes_colon, flask_ulcers, entamoeba_test, owl_eye_inclusions,
    thumbprinting, melanosis_coli, diverticula, gut_vascular_ectasia, colonic_mass, colonic_polyp, polyposis,
    hamartomatous_polyps, mismatch_repair_deficiency, malignant_cells, neuroendocrine_histology, subepithelial_collagen,
    intraepithelial_lymphocytes, aganglionosis]

ercp:
  name: ERCP and endoscopic ultrasound
  synonyms: [ERCP, endoscopic retrograde cholangiopancreatography, endoscopic ultrasound, EUS, cholangiogram,
    cholangiography, pancreatic biopsy]
  class: endoscopy
  effort: invasive
  shows: [bile_duct_stone, gallstones, dilated_bile_ducts, bile_duct_beading, bile_duct_mass, bile_duct_cyst,
    absent_biliary_excretion, dilated_pancreatic_duct, pancreatic_mass, pancreatic_cyst, pancreatic_calcification,
    pancreatic_laceration, contrast_leak, submucosal_spindle_tumour, malignant_cells, neuroendocrine_histology,
    storiform_fibrosis]

bronchoscopy:
  name: Bronchoscopy with lavage
  synonyms: [bronchoscopy, bronchoalveolar lavage, BAL, bronchial washings, airway endoscopy, endobronchial ultrasound,
    EBUS, ciliary biopsy]
  class: endoscopy
  effort: invasive
  shows: [airway_object, endobronchial_mass, milky_lavage, haemosiderin_macrophages, asbestos_bodies, ciliary_defect,
    beryllium_test, serum_precipitins, malignant_cells, oat_cells, noncaseating_granuloma, pneumocystis_detected,
    positive_tuberculosis_test, nontuberculous_mycobacteria, nocardia, pseudomonas, staph_aureus, legionella_test,
    aspergillus_seen, mucor_hyphae, histoplasma_seen, owl_eye_inclusions]

laryngoscopy:
  name: Nasal endoscopy and laryngoscopy
  synonyms: [laryngoscopy, nasal endoscopy, nasendoscopy, nasopharyngoscopy, rhinoscopy, stroboscopy]
  class: endoscopy
  effort: routine
  shows: [cord_nodules, inflamed_cords, laryngeal_mass, vocal_cord_paralysis, flat_inspiratory_loop, thumb_sign,
    nasopharyngeal_mass, stenosis_anywhere]

cystoscopy:
  name: Cystoscopy and urine cytology
  synonyms: [cystoscopy, cystourethroscopy, ureteroscopy, urine cytology, bladder biopsy]
  class: endoscopy
  effort: invasive
  shows: [bladder_mass, urothelial_malignant_cells, malignant_cells, upper_tract_filling_defect, hunner_lesions,
    thick_bladder_wall, bladder_calcification, schistosome_eggs, urethral_narrowing, vaginal_dye_leak]

hysteroscopy:
  name: Hysteroscopy and endometrial biopsy
  synonyms: [hysteroscopy, endometrial biopsy, endometrial sampling, curettage, hysterosalpingogram,
    hysterosalpingography, histology of evacuated tissue]
  class: endoscopy
  effort: invasive
  shows: [endometrial_focal_lesion, thickened_endometrium, crowded_endometrial_glands, intrauterine_adhesions,
    myometrial_mass, retained_products, snowstorm_uterus, trophoblast_without_villi, malignant_cells]

laparoscopy:
  name: Diagnostic laparoscopy
  synonyms: [laparoscopy, laparotomy, exploratory laparotomy]
  class: endoscopy
  effort: invasive
  shows: [endometrioma, omental_caking, tubal_pregnancy_seen, simple_ovarian_cyst, complex_ovarian_mass, streak_ovaries,
    inflamed_appendix, mesenteric_occlusion, transition_point, free_abdominal_fluid, pelvic_free_fluid,
    abdominal_collection, black_liver]

# Pathology

bone_marrow:
  name: Bone marrow aspirate and biopsy
  synonyms: [bone marrow, bone marrow biopsy, bone marrow aspirate, bone marrow aspiration, bone marrow examination,
    marrow biopsy, marrow aspirate, marrow iron stain, trephine]
  class: pathology
  effort: invasive
  shows: [hypocellular_marrow, hypercellular_marrow, marrow_fibrosis, dry_tap, increased_megakaryocytes,
    absent_erythroid_precursors, ring_sideroblasts, myelodysplasia_seen, hypersegmented_neutrophils, blasts,
    myeloblasts, lymphoblasts, auer_rods, promyelocytes, small_mature_lymphocytes, hairy_cells, giant_granules,
    marrow_plasma_cells, lymphoplasmacytic_marrow, mast_cell_infiltrate, haemophagocytosis, gaucher_cells,
    foam_cells_marrow, b_cell_markers, cd5_b_cells, cd10_positive, philadelphia_chromosome, pml_rara, jak2_mutation,
    congo_red, amastigotes, histoplasma_seen]

lymph_node_biopsy:
  name: Lymph node biopsy
  synonyms: [node biopsy, node aspirate, lymph node excision, lymph node histology, excisional biopsy,
    biopsy with MYC testing]
  class: pathology
  effort: invasive
  shows: [reed_sternberg_cells, starry_sky, large_b_cells, neoplastic_follicles, small_mature_lymphocytes, lymphoblasts,
    b_cell_markers, cd5_b_cells, cd10_positive, myc_translocation, bcl2_translocation, cyclin_d1, malignant_cells,
    noncaseating_granuloma, stellate_granulomas, bartonella_test, positive_tuberculosis_test,
    nontuberculous_mycobacteria, histoplasma_seen, birbeck_granules, haemophagocytosis]

skin_biopsy:
  name: Skin biopsy
  synonyms: [punch biopsy, shave biopsy, skin histology, skin histopathology, dermatopathology,
    direct immunofluorescence, perilesional biopsy, biopsy of the lesion, biopsy of the ulcer edge, vulvar biopsy,
    vulval biopsy, desmoglein antibodies, BP180 antibodies]
  class: pathology
  effort: invasive
  shows: [acantholysis, desmoglein_antibody, subepidermal_blister, hemidesmosome_antibody, dermal_papillae_iga,
    psoriasiform_histology, spongiosis, interface_dermatitis, necrotic_keratinocytes, neutrophilic_dermatosis,
    septal_panniculitis, necrobiotic_granuloma, noncaseating_granuloma, palisading_basaloid_cells, keratin_pearls,
    atypical_keratinocytes, full_thickness_atypia, atypical_melanocytes, horn_cysts, molluscum_bodies,
    vascular_spindle_cells, atypical_endothelial_cells, pautrier_microabscesses, paget_cells, dermal_lymphatic_invasion,
    malignant_cells, neuroendocrine_histology, birbeck_granules, mast_cell_infiltrate, leucocytoclastic_vasculitis,
    necrotising_arteritis, granulomatous_vasculitis, cholesterol_clefts, congo_red, tzanck_giant_cells,
    mycobacterium_leprae, nontuberculous_mycobacteria, bartonella_test, donovan_bodies, amastigotes,
    broad_based_budding, cigar_shaped_yeast, pilot_wheel_yeast]

kidney_biopsy:
  name: Kidney biopsy
  synonyms: [renal biopsy, renal histology, kidney histology, graft biopsy, allograft biopsy]
  class: pathology
  effort: invasive
  shows: [normal_glomeruli, foot_process_effacement, segmental_sclerosis, gbm_thickening, spike_and_dome,
    subepithelial_deposits, subepithelial_humps, subendothelial_deposits, granular_immunofluorescence,
    linear_gbm_staining, mesangial_iga, mesangial_expansion, hypercellular_glomeruli, gbm_double_contour,
    glomerular_crescents, pauci_immune, wire_loops, kimmelstiel_wilson_nodules, hyaline_arteriolosclerosis,
    basket_weave_gbm, thin_gbm, interstitial_nephritis_histology, tubular_necrosis_histology,
    tubulointerstitial_fibrosis, necrotising_arteritis, cholesterol_clefts, congo_red, graft_lymphocytic_infiltrate,
    graft_fibrosis, clear_cell_histology, oncocytes, blastemal_histology]

liver_biopsy:
  name: Liver biopsy
  synonyms: [hepatic biopsy, liver histology, liver aspirate, liver abscess aspiration]
  class: pathology
  effort: invasive
  shows: [hepatic_steatosis, microvesicular_steatosis, mallory_bodies, bridging_fibrosis, interface_hepatitis,
    ground_glass_hepatocytes, centrilobular_necrosis, florid_duct_lesion, hepatic_iron, hepatic_copper, pas_globules,
    black_liver, glycogen_accumulation, limit_dextrin, benign_hepatocyte_sheets, malignant_cells,
    atypical_endothelial_cells, noncaseating_granuloma, congo_red, graft_lymphocytic_infiltrate, anchovy_paste]

lung_biopsy:
  name: Lung or pleural biopsy
  synonyms: [lung biopsy, pleural biopsy, transbronchial biopsy, bronchoscopic biopsy, bronchial biopsy, lung histology,
    thoracoscopy]
  class: pathology
  effort: invasive
  shows: [malignant_cells, oat_cells, lung_gland_histology, keratin_pearls, neuroendocrine_histology,
    mesothelial_markers, psammoma_bodies, noncaseating_granuloma, granulomatous_vasculitis, masson_bodies,
    hyaline_membranes, honeycombing, coal_macules, asbestos_bodies, eggshell_calcification, haemosiderin_macrophages,
    milky_lavage, birbeck_granules, graft_fibrosis, positive_tuberculosis_test, aspergillus_seen, mucor_hyphae,
    histoplasma_seen, spherules, broad_based_budding, cryptococcus_seen, pneumocystis_detected, owl_eye_inclusions]

muscle_biopsy:
  name: Muscle or nerve biopsy
  synonyms: [muscle biopsy, nerve biopsy, muscle histology]
  class: pathology
  effort: invasive
  shows: [perifascicular_atrophy, endomysial_inflammation, rimmed_vacuoles, ragged_red_fibres, dystrophin_defect,
    glycogen_accumulation, limit_dextrin, muscle_larvae, necrotising_arteritis, congo_red]

endomyocardial_biopsy:
  name: Endomyocardial biopsy
  synonyms: [myocardial biopsy, cardiac biopsy, heart biopsy]
  class: pathology
  effort: invasive
  shows: [myocardial_inflammation, aschoff_bodies, fibrofatty_myocardium, congo_red, noncaseating_granuloma,
    glycogen_accumulation, graft_lymphocytic_infiltrate, graft_fibrosis]

temporal_artery_biopsy:
  name: Temporal artery biopsy
  synonyms: [artery biopsy, arterial biopsy]
  class: pathology
  effort: invasive
  shows: [granulomatous_vasculitis, necrotising_arteritis]

thyroid_biopsy:
  name: Thyroid fine-needle aspiration or biopsy
  synonyms: [thyroid biopsy, thyroid FNA, thyroid fine-needle aspiration, thyroid cytology, thyroid histology,
    thyroid lobectomy]
  class: pathology
  effort: invasive
  shows: [orphan_annie_nuclei, psammoma_bodies, follicular_neoplasm, capsular_invasion, thyroid_amyloid, congo_red,
    anaplastic_thyroid_cells, hurthle_cells, thyroid_granulomas, thyroid_fibrosis, malignant_cells, large_b_cells]

breast_biopsy:
  name: Breast biopsy or aspiration
  synonyms: [breast biopsy, breast aspiration, breast FNA, breast histology, breast core needle biopsy,
    stereotactic core biopsy, nipple biopsy, duct excision]
  class: pathology
  effort: invasive
  shows: [invasive_breast_histology, in_situ_breast_histology, dermal_lymphatic_invasion, paget_cells,
    leaf_like_histology, fibroepithelial_histology, intraductal_lesion, oil_cyst, breast_cyst, milky_aspirate,
    malignant_cells]

cervical_cytology:
  name: Cervical cytology and colposcopy
  synonyms: [Pap smear, Pap test, Papanicolaou test, cervical smear, cervical cytology, cervical screening, HPV test,
    human papillomavirus test, colposcopy, cervical biopsy]
  class: pathology
  effort: routine
  shows: [abnormal_smear, hpv_test, malignant_cells, keratin_pearls]

prostate_biopsy:
  name: Prostate biopsy
  synonyms: [prostatic biopsy, transrectal biopsy, transperineal biopsy, prostate histology]
  class: pathology
  effort: invasive
  shows: [prostate_adenocarcinoma_histology, malignant_cells]

bone_biopsy:
  name: Bone biopsy
  synonyms: [vertebral biopsy, bone histology, bone culture]
  class: pathology
  effort: invasive
  shows: [malignant_osteoid, ewing_translocation, small_round_blue_cells, osteoclast_giant_cells,
    chondroid_calcification, sarcoma_histology, malignant_cells, marrow_plasma_cells, birbeck_granules, pagetic_bone,
    looser_zones, sequestrum, staph_aureus, salmonella, pseudomonas, positive_tuberculosis_test]

brain_biopsy:
  name: Brain biopsy
  synonyms: [stereotactic biopsy, brain histology, neuropathology, histology with IDH]
  class: pathology
  effort: invasive
  shows: [pseudopalisading, gfap_positive, meningothelial_whorls, psammoma_bodies, fried_egg_glia, rosenthal_fibres,
    perivascular_pseudorosettes, schwannoma_histology, homer_wright_rosettes, small_round_blue_cells, large_b_cells,
    b_cell_markers, malignant_cells, plaques_and_tangles, lewy_bodies, prion_marker, negri_bodies, globoid_cells,
    toxoplasma_test]

tissue_biopsy:
  name: Biopsy of a mass or other tissue
  synonyms: [biopsy, biopsies, tissue biopsy, tumour biopsy, tumor biopsy, core biopsy, needle biopsy,
    fine-needle aspiration, FNA, histology, histopathology, surgical pathology, immunohistochemistry, orchiectomy,
    orchidectomy, salivary gland biopsy, labial gland biopsy, lip biopsy, fat pad biopsy, Congo red stain]
  class: pathology
  effort: invasive
  shows: [malignant_cells, keratin_pearls, signet_ring_cells, psammoma_bodies, neuroendocrine_histology,
    clear_cell_histology, oncocytes, small_round_blue_cells, homer_wright_rosettes, blastemal_histology,
    rhabdomyoblasts, sarcoma_histology, malignant_osteoid, ewing_translocation, osteoclast_giant_cells,
    submucosal_spindle_tumour, schwannoma_histology, vascular_spindle_cells, atypical_endothelial_cells,
    chondromyxoid_histology, seminoma_histology, nonseminoma_histology, reinke_crystals, call_exner_bodies,
    dermoid_features, trophoblast_without_villi, invasive_breast_histology, in_situ_breast_histology,
    leaf_like_histology, fibroepithelial_histology, large_b_cells, starry_sky, b_cell_markers, birbeck_granules,
    mismatch_repair_deficiency, tp53_mutation, noncaseating_granuloma, granulomatous_vasculitis, necrotising_arteritis,
    storiform_fibrosis, lymphocytic_sialadenitis, congo_red, sulfur_granules, mucor_hyphae, aspergillus_seen,
    owl_eye_inclusions]
