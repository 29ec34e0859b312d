# Model-written; not reviewed by a clinician.
leucocytosis:
  name: Leucocytosis
  kind: test
  background: 0.18
  hpo: HP:0001974

leucopenia:
  name: Leucopenia
  kind: test
  background: 0.025
  hpo: HP:0001882

lymphopenia:
  name: Lymphopenia
  kind: test
  background: 0.04
  hpo: HP:0001888
  synonyms: [lymphocytopenia]

lymphocytosis:
  name: Lymphocytosis
  kind: test
  background: 0.012
  hpo: HP:0100827
  synonyms: [lymphocytic leukocytosis]

eosinophilia:
  name: Eosinophilia
  kind: test
  background: 0.015
  hpo: HP:0001880
  synonyms: [raised eosinophils]

low_haemoglobin:
  name: Anaemia
  kind: test
  background: 0.11
  hpo: HP:0001903
  synonyms: [anaemic]

microcytosis:
  name: Microcytosis
  kind: test
  background: 0.025
  hpo: HP:0025066
  synonyms: [microcytic, low MCV]

thrombocytopenia:
  name: Thrombocytopenia
  kind: test
  background: 0.04
  hpo: HP:0001873
  synonyms: [thrombocytopenic]

raised_crp:
  name: Raised inflammatory markers
  kind: test
  background: 0.22
  synonyms: [inflammatory markers are raised, acute phase response]

raised_esr:
  name: Raised sedimentation rate
  kind: test
  background: 0.13

raised_procalcitonin:
  name: Raised procalcitonin
  kind: test
  background: 0.05

raised_natriuretic_peptide:
  name: Raised natriuretic peptide
  kind: test
  background: 0.06

raised_troponin:
  name: Raised troponin
  kind: test
  background: 0.04
  synonyms: [positive troponin, troponin rise, troponin leak, troponin elevation, troponin positive,
    raised cardiac enzymes, raised cardiac biomarkers, raised cardiac markers, raised CK MB, troponinaemia]
  denials: [negative cardiac enzymes, flat troponin]

raised_d_dimer:
  name: Positive D-dimer
  kind: test
  background: 0.08
  synonyms: [D dimer positive, raised fibrin degradation products, raised fibrin split products]

raised_lactate:
  name: Lactic acidosis
  kind: test
  background: 0.05
  hpo: HP:0003128
  synonyms: [hyperlactataemia]

raised_creatinine:
  name: Renal impairment
  kind: test
  background: 0.09
  synonyms: [azotaemia, renal dysfunction, renal insufficiency]
  denials: [normal renal function]

raised_ldh:
  name: Raised lactate dehydrogenase
  kind: test
  background: 0.06

hyponatraemia:
  name: Hyponatraemia
  kind: test
  background: 0.06
  hpo: HP:0002902
  synonyms: [hyponatraemic]

hypokalaemia:
  name: Hypokalaemia
  kind: test
  background: 0.04
  hpo: HP:0002900
  synonyms: [hypokalaemic]

hyperkalaemia:
  name: Hyperkalaemia
  kind: test
  background: 0.02
  hpo: HP:0002153
  synonyms: [hyperkalaemic]

hypercalcaemia:
  name: Hypercalcaemia
  kind: test
  background: 0.01
  hpo: HP:0003072
  synonyms: [hypercalcaemic]

hypercapnia:
  name: Hypercapnia
  kind: test
  background: 0.015
  hpo: HP:0012416
  synonyms: [hypercapnic, hypercarbia, CO2 retention, carbon dioxide retention]

hypocapnia:
  name: Hypocapnia
  kind: test
  background: 0.03
  hpo: HP:0012417
  synonyms: [hypocarbia]

raised_ace:
  name: Raised angiotensin-converting enzyme
  kind: test
  background: 0.002
  synonyms: [raised ACE, raised serum ACE]

positive_blood_culture:
  name: Positive blood culture
  kind: test
  background: 0.012
  synonyms: [blood cultures positive, blood cultures grew, blood cultures grow, bacteraemia, blood culture yields,
    bloodstream infection, blood cultures show cocci, blood cultures show rods, positive BCx]
  denials: [blood cultures negative, blood cultures sterile, blood cultures no growth]

positive_tuberculosis_test:
  name: Laboratory or tuberculin evidence of tuberculosis
  kind: test
  background: 0.004
  synonyms: [positive tuberculosis test, acid fast bacilli, acid fast bacteria, positive tuberculin, positive PPD,
    positive Mantoux, positive IGRA, positive QuantiFERON, Mycobacterium tuberculosis, caseating granulomas,
    caseous necrosis, positive interferon gamma release assay, positive Ziehl Neelsen, positive GeneXpert,
    positive acid fast, growth Lowenstein Jensen, reactive PPD, positive TB test]
  abbreviations: [AFB]
  denials: [negative PPD, negative tuberculin, negative QuantiFERON, negative IGRA]

positive_covid_test:
  name: Positive COVID test
  kind: test
  background: 0.01
  synonyms: [positive for COVID, positive for SARS CoV 2, COVID positive, COVID 19 positive, SARS CoV 2 positive,
    SARS CoV 2 PCR positive]
  denials: [COVID negative, COVID test negative]

positive_influenza_test:
  name: Positive influenza test
  kind: test
  background: 0.008
  synonyms: [positive for influenza, influenza positive, influenza A positive, influenza B positive, flu positive,
    positive flu test]
  denials: [influenza negative, flu negative]

positive_rsv_test:
  name: Positive RSV test
  kind: test
  background: 0.004
  synonyms: [RSV positive, positive for RSV, positive for respiratory syncytial virus]

pneumocystis_detected:
  name: Pneumocystis or beta-D-glucan
  kind: test
  effort: special
  background: 0.001
  synonyms: [pneumocystis, elevated beta D glucan, positive beta D glucan, cysts on silver stain]

low_cd4_count:
  name: Low CD4 count
  kind: test
  effort: special
  background: 0.003
  synonyms: [CD4 lymphopenia]

noncaseating_granuloma:
  name: Noncaseating granuloma
  kind: test
  effort: invasive
  background: 0.0015
  synonyms: [non caseating granuloma, nonnecrotising granuloma, non necrotising granuloma]

malignant_cells:
  name: Malignant cells
  kind: test
  effort: invasive
  background: 0.005
  synonyms: [malignant cytology, positive cytology]

st_elevation:
  name: ST elevation or hyperacute T waves
  kind: test
  background: 0.012
  parent: ecg.st_t_change
  synonyms: [ST elevation, ST segment elevation, elevated ST segments, hyperacute T waves]
  abbreviations: [STE]
  denials: [isoelectric ST segments, normal ST segments]

diffuse_st_elevation:
  name: Diffuse ST elevation
  kind: test
  background: 0.002
  parent: st_elevation
  synonyms: [diffuse ST segment elevation, widespread ST elevation, widespread ST segment elevation,
    concave ST elevation, concave ST segment elevation, saddle shaped ST elevation, saddle shaped ST segment elevation]

st_depression:
  name: ST depression
  kind: test
  background: 0.03
  parent: ecg.st_t_change
  synonyms: [ST segment depression, depressed ST segments]
  denials: [isoelectric ST segments, normal ST segments]

t_wave_inversion:
  name: T-wave inversion
  kind: test
  background: 0.045
  hpo: HP:0010872
  parent: ecg.st_t_change
  synonyms: [inverted T waves, negative T waves, biphasic T waves, T waves are inverted]
  abbreviations: [TWI]

pr_depression:
  name: PR depression
  kind: test
  background: 0.0015
  synonyms: [PR segment depression, depressed PR segments]

electrical_alternans:
  name: Electrical alternans
  kind: test
  background: 0.001
  hpo: HP:0025078
  synonyms: [QRS alternans, alternating QRS amplitude, beat to beat variation QRS, varying QRS amplitude]

low_voltage:
  name: Low-voltage QRS
  kind: test
  background: 0.012
  synonyms: [low voltage, low QRS voltage, small QRS complexes]

s1q3t3:
  name: S1Q3T3
  kind: test
  background: 0.002
  synonyms: [S1 Q3 T3]

delta_wave:
  name: Delta wave or short PR
  kind: test
  background: 0.0015
  synonyms: [delta wave, pre excitation, preexcitation, short PR interval, shortened PR interval, slurred upstroke,
    slurred QRS, slurring QRS upstroke, accessory pathway]

prolonged_qt:
  name: Prolonged QT
  kind: test
  background: 0.015
  synonyms: [QT prolongation, QTc prolongation, QT interval prolongation, long QT, prolonged QTc]
  denials: [normal QTc, normal QT interval, normal intervals]

torsades_de_pointes:
  name: Torsades de pointes
  kind: test
  background: 0.001
  hpo: HP:0001664
  synonyms: [torsades, polymorphic ventricular tachycardia, QRS twisting, twisting around isoelectric,
    QRS changing amplitude axis]

narrow_complex_tachycardia:
  name: Narrow complex tachycardia
  kind: test
  background: 0.006
  parent: tachycardia
  synonyms: [narrow QRS tachycardia, retrograde P waves, regular narrow QRS]

wide_complex_tachycardia:
  name: Wide complex tachycardia
  kind: test
  background: 0.003
  parent: tachycardia
  synonyms: [broad complex tachycardia, wide QRS tachycardia, fusion beats, capture beats]
  abbreviations: [NSVT]

flutter_waves:
  name: Flutter waves
  kind: test
  background: 0.003
  synonyms: [sawtooth, saw tooth]

absent_p_waves:
  name: Absent P waves
  kind: test
  background: 0.015
  hpo: HP:0033122
  synonyms: [fibrillatory waves, P waves are absent, irregular RR intervals, irregular R R intervals,
    no discernible P waves, no distinct P waves]

high_grade_av_block:
  name: Second- or third-degree AV block
  kind: test
  background: 0.003
  parent: ecg.conduction_disturbance
  synonyms: [high-grade AV block, complete heart block, complete AV block, complete atrioventricular block,
    third degree heart block, third degree AV block, third degree atrioventricular block, second degree heart block,
    second degree AV block, second degree atrioventricular block, Mobitz, Wenckebach, AV dissociation,
    atrioventricular dissociation, dropped QRS, dropped beats, nonconducted P waves, P waves independent QRS,
    dissociation P waves QRS, progressive PR prolongation, P waves bear no relation to QRS, broad escape rhythm,
    ventricular standstill]
  abbreviations: [CHB]

sinus_pause:
  name: Sinus pause
  kind: test
  background: 0.002
  synonyms: [sinus arrest, sinoatrial block, tachy brady]

vagal_termination:
  name: Termination by vagal manoeuvres or adenosine
  kind: test
  background: 0.002
  synonyms: [terminated by vagal manoeuvres, terminated with adenosine, converted with adenosine,
    reverted with adenosine, resolved carotid massage, terminates Valsalva, resolves with Valsalva,
    resolved vagal maneuvers, terminated vagal maneuvers, converted vagal maneuvers,
    terminated by vagal manoeuvres or adenosine]

reduced_ejection_fraction:
  name: Reduced ejection fraction
  kind: test
  background: 0.03
  hpo: HP:0012664
  synonyms: [systolic dysfunction, reduced systolic function, reduced LV function, reduced ventricular function,
    impaired systolic function, impaired LV function, impaired ventricular function, depressed systolic function,
    depressed LV function, depressed ventricular function, poor systolic function, poor LV function,
    poor ventricular function, global hypokinesis, reduced EF, reduced LVEF, depressed ejection fraction,
    global hypokinesia, LV dysfunction]
  abbreviations: [LVSD]

diastolic_dysfunction:
  name: Diastolic dysfunction
  kind: test
  background: 0.025
  synonyms: [impaired relaxation, restrictive filling, raised filling pressures, pseudonormal filling,
    abnormal relaxation]
  denials: [normal diastolic function]

wall_motion_abnormality:
  name: Wall motion abnormality
  kind: test
  background: 0.015
  synonyms: [regional hypokinesis, akinesis, hypokinesis, hypokinetic wall, akinetic wall, akinetic segment,
    akinetic apex]
  abbreviations: [RWMA]
  denials: [normal wall motion]

apical_ballooning:
  name: Apical ballooning
  kind: test
  background: 0.001
  parent: wall_motion_abnormality
  synonyms: [apical akinesis]

ventricular_dilatation:
  name: Dilated cardiac ventricle
  kind: test
  background: 0.012
  synonyms: [dilated LV, dilated cardiac chambers, LV dilatation, dilated left ventricle, enlarged left ventricle,
    biventricular dilatation, four chamber dilatation, dilated heart chambers]
  denials: [normal left ventricular size, normal LV size, normal chamber sizes]

atrial_enlargement:
  name: Atrial enlargement
  kind: test
  background: 0.025
  synonyms: [dilated atrium, dilated atria, enlarged atrium, enlarged atria, atrial dilatation, biatrial enlargement,
    P mitrale, dilated LA]
  abbreviations: [LAE]
  denials: [normal atrial size, normal left atrium]

rv_strain:
  name: Right ventricular strain or dilatation
  kind: test
  background: 0.006
  synonyms: [RV strain, heart strain, RV dilatation, RV dysfunction, RV hypertrophy, dilated RV, McConnell sign,
    septal flattening, P pulmonale, dilated right ventricle, right ventricular dilatation, enlarged right ventricle,
    right ventricular dysfunction, right ventricular strain, right heart enlargement, right ventricular hypokinesis]
  abbreviations: [RVH]
  denials: [normal RV size, normal RV function, normal right ventricular size, normal right ventricular function]

raised_pulmonary_pressure:
  name: Pulmonary hypertension
  kind: test
  background: 0.012
  synonyms: [raised pulmonary artery pressure, raised pulmonary artery systolic pressure, pulmonary arterial
    hypertension, raised RVSP, raised PASP, raised right ventricular systolic pressure]
  denials: [normal pulmonary artery pressure]

septal_hypertrophy:
  name: Septal hypertrophy or outflow obstruction
  kind: test
  background: 0.002
  synonyms: [septal hypertrophy, asymmetric hypertrophy, systolic anterior motion, outflow tract obstruction,
    thickened septum, thickened interventricular septum, myofibre disarray, myocyte disarray,
    septal thickening asymmetric, LVOT obstruction, LVOT gradient]
  unless_after: [gastric, bladder]

infiltrative_pattern:
  name: Apical sparing or speckled myocardium
  kind: test
  background: 0.001
  synonyms: [apical sparing, speckled myocardium, sparkling myocardium, granular sparkling]

vegetation:
  name: Vegetation
  kind: test
  background: 0.0015
  synonyms: [valve vegetation, valvular vegetation, aortic root abscess, perivalvular abscess, mobile mass valve,
    oscillating mass, echodensity valve leaflet]

pericardial_effusion:
  name: Pericardial effusion
  kind: test
  background: 0.007
  hpo: HP:0001698
  synonyms: [pericardial fluid, fluid around the heart, water bottle heart]
  denials: [normal pericardium]

diastolic_collapse:
  name: Diastolic collapse
  kind: test
  background: 0.001
  parent: pericardial_effusion
  synonyms: [tamponade physiology, swinging heart]

pericardial_calcification:
  name: Pericardial calcification or constriction sign
  kind: test
  background: 0.001
  synonyms: [pericardial calcification, calcified pericardium, thickened pericardium, pericardial thickening,
    septal bounce, square root sign]

late_gadolinium_enhancement:
  name: Late gadolinium enhancement or myocardial oedema
  kind: test
  effort: special
  background: 0.003
  synonyms: [late gadolinium enhancement, myocardial oedema, delayed gadolinium enhancement]
  abbreviations: [LGE]

coronary_stenosis:
  name: Coronary stenosis
  kind: test
  effort: special
  background: 0.015
  synonyms: [coronary occlusion, coronary artery stenosis, coronary artery occlusion, coronary thrombus, culprit lesion,
    triple vessel disease, three vessel disease, LAD stenosis, RCA stenosis, LAD occlusion, RCA occlusion,
    circumflex stenosis, multivessel disease, left main stenosis]

unobstructed_coronaries:
  name: Unobstructed coronaries
  kind: test
  effort: special
  background: 0.006
  synonyms: [normal coronary arteries, unobstructed coronary arteries, patent coronary arteries, normal coronaries]

positive_stress_test:
  name: Positive stress test
  kind: test
  effort: special
  background: 0.005
  synonyms: [inducible ischaemia, reversible ischaemia, positive exercise test, reversible perfusion defect,
    abnormal stress test]
  denials: [negative stress test, normal stress test]

widened_mediastinum:
  name: Widened mediastinum
  kind: test
  background: 0.003
  hpo: HP:0034501
  synonyms: [mediastinal widening, wide mediastinum]
  denials: [normal mediastinum, normal mediastinal contours, normal cardiomediastinal silhouette,
    unremarkable mediastinum, cardiomediastinal silhouette unremarkable]

intimal_flap:
  name: Intimal flap
  kind: test
  effort: special
  background: 0.001
  synonyms: [false lumen, intimal tear, aortic dissection flap]

pulmonary_filling_defect:
  name: Imaging sign of pulmonary embolus
  kind: test
  effort: special
  background: 0.003
  synonyms: [pulmonary filling defect, filling defect in the pulmonary artery, saddle embolus,
    ventilation perfusion mismatch, V/Q mismatch, Hampton hump, Westermark sign, segmental perfusion defect,
    pulmonary artery thrombus, wedge shaped opacity, mismatched perfusion defect]

kerley_lines:
  name: Pulmonary venous congestion
  kind: test
  background: 0.008
  synonyms: [kerley lines, Kerley B lines, cephalisation, upper lobe diversion, pulmonary congestion,
    vascular congestion, bat wing, vascular redistribution, pulmonary vascular engorgement]
  denials: [normal pulmonary vasculature, normal pulmonary vascularity]

air_bronchogram:
  name: Air bronchogram
  kind: test
  background: 0.008
  hpo: HP:0033662
  synonyms: [air bronchogram sign]

ground_glass:
  name: Ground glass
  kind: test
  effort: special
  background: 0.015
  synonyms: [ground glass opacity, ground glass opacification, ground glass changes, ground glass infiltrates]
  abbreviations: [GGO]

honeycombing:
  name: Honeycombing or traction change
  kind: test
  effort: special
  background: 0.002
  hpo: HP:0025175
  synonyms: [honeycombing, honeycomb lung, honeycomb pattern, traction bronchiectasis, subpleural reticulation]

reticular_pattern:
  name: Reticular pattern
  kind: test
  background: 0.008
  synonyms: [reticulonodular, reticular markings, reticular opacities, reticular shadowing, interstitial markings,
    interstitial opacities, interstitial shadowing, reticulation]

cavitation:
  name: Lung cavitation
  kind: test
  background: 0.004
  synonyms: [cavitation, cavitary, cavitating, lung cavity, thick walled cavity]

upper_lobe_disease:
  name: Upper lobe disease
  kind: test
  background: 0.01
  synonyms: [apical scarring, apical predominance, apical lesion, upper lobe scarring, upper lobe predominance,
    upper lobe lesion, upper zone scarring, upper zone predominance, upper zone lesion, upper lobe infiltrate,
    upper lobe cavity, apical infiltrate, upper lobe opacity, upper lobe fibrosis, upper lobe nodules,
    upper lung fields nodules, upper lobe cavitary]

hilar_lymphadenopathy:
  name: Hilar or mediastinal lymphadenopathy
  kind: test
  background: 0.006
  hpo: HP:0034388
  synonyms: [hilar lymphadenopathy, hilar adenopathy, mediastinal adenopathy, mediastinal lymphadenopathy,
    hilar enlargement, enlarged hilar nodes, enlarged hilar lymph nodes, enlarged mediastinal nodes,
    enlarged mediastinal lymph nodes]
  abbreviations: [BHL]
  denials: [normal hila, normal hilar contours]

spiculated_lesion:
  name: Spiculated lesion
  kind: test
  effort: special
  background: 0.002
  synonyms: [spiculated]

hyperinflation:
  name: Hyperinflation
  kind: test
  background: 0.018
  synonyms: [hyperinflated, hyperexpanded, flattened diaphragm, flattened hemidiaphragm, flat diaphragm,
    flat hemidiaphragm, air trapping, hyperexpansion, hyperaeration, overinflated lungs]

pleural_plaque:
  name: Pleural plaque
  kind: test
  background: 0.002
  hpo: HP:0033398
  synonyms: [calcified pleural plaques, diaphragmatic pleural plaques, pleural calcification]

loculated_pleural_fluid:
  name: Loculated pleural fluid
  kind: test
  background: 0.002
  parent: cxr.effusion
  synonyms: [loculated effusion, loculated pleural effusion, septated effusion, septated pleural effusion,
    split pleura sign]

purulent_pleural_fluid:
  name: Purulent pleural fluid
  kind: test
  effort: invasive
  background: 0.001
  parent: cxr.effusion
  synonyms: [turbid pleural fluid, cloudy pleural fluid, pleural pus, pus on thoracentesis]

exudative_pleural_fluid:
  name: Exudative pleural fluid
  kind: test
  effort: invasive
  background: 0.005
  parent: cxr.effusion
  synonyms: [exudative effusion, exudative pleural effusion, pleural exudate]

bloody_pleural_fluid:
  name: Bloody pleural fluid
  kind: test
  effort: invasive
  background: 0.0015
  parent: cxr.effusion
  synonyms: [bloody pleural effusion, haemorrhagic pleural effusion, blood stained pleural fluid,
    haemorrhagic pleural fluid]

mediastinal_air:
  name: Pneumomediastinum
  kind: test
  background: 0.001
  hpo: HP:0025421
  synonyms: [mediastinal air, mediastinal emphysema, air in the mediastinum]

contrast_leak:
  name: Contrast leak
  kind: test
  effort: special
  background: 0.001
  synonyms: [extravasation of contrast, leakage of contrast, leak of contrast, contrast extravasation]

rib_fracture_seen:
  name: Rib fracture
  kind: test
  background: 0.005
  synonyms: [fractured ribs, broken ribs, cracked ribs]

steeple_sign:
  name: Steeple sign
  kind: test
  background: 0.001
  synonyms: [subglottic narrowing]

thumb_sign:
  name: Thumb sign
  kind: test
  background: 0.001
  synonyms: [swollen epiglottis, cherry red epiglottis, enlarged epiglottis, thumbprint sign]

airflow_obstruction:
  name: Airflow obstruction or air trapping on spirometry
  kind: test
  background: 0.015
  synonyms: [airflow obstruction, obstructive spirometry, obstructive defect, reduced FEV1, reduced peak flow,
    reduced FEV1/FVC, airflow limitation, increased total lung capacity, increased lung residual volume,
    obstructive pattern spirometry, obstructive pattern pulmonary function, obstructive ventilatory pattern]
  denials: [normal spirometry]

reversible_obstruction:
  name: Reversible obstruction
  kind: test
  background: 0.005
  parent: airflow_obstruction
  synonyms: [bronchodilator reversibility, bronchodilator response, positive methacholine challenge,
    peak flow variability, FEV1 improves bronchodilator, improves after albuterol, FEV1 falls methacholine,
    FEV1 decreases methacholine]

restrictive_spirometry:
  name: Restrictive spirometry
  kind: test
  background: 0.005
  synonyms: [restrictive pattern, restrictive defect, restrictive lung disease, reduced total lung capacity,
    increased FEV1/FVC, reduced TLC, reduced forced vital capacity, restrictive ventilatory pattern,
    reduced lung volumes spirometry]
  denials: [normal spirometry]

reduced_gas_transfer:
  name: Reduced gas transfer
  kind: test
  background: 0.008
  synonyms: [reduced DLCO, reduced diffusing capacity]

oesophagitis:
  name: Oesophagitis
  kind: test
  effort: invasive
  background: 0.006
  hpo: HP:0100633
  synonyms: [oesophageal erosions, erosive oesophagitis, inflamed oesophageal mucosa]

acute_chest_abnormality:
  name: Acute cardiopulmonary abnormality
  kind: test
  background: 0.1
  synonyms: [acute cardiopulmonary process, acute cardiopulmonary disease, acute cardiopulmonary findings,
    acute intrathoracic process, acute pulmonary process, active pulmonary disease]

acute_intracranial_abnormality:
  name: Acute intracranial abnormality
  kind: test
  effort: special
  background: 0.02
  synonyms: [acute intracranial process, acute intracranial pathology, acute intracranial findings]

acute_abdominal_abnormality:
  name: Acute intra-abdominal abnormality
  kind: test
  effort: special
  background: 0.03
  synonyms: [acute intraabdominal process, acute intra abdominal process, acute abdominopelvic process,
    acute intra abdominal pathology]

bone_abnormality:
  name: Osseous abnormality
  kind: test
  background: 0.03
  synonyms: [bony abnormality, osseous lesion, bony lesion]
  denials: [osseous structures intact, osseous structures unremarkable, bones unremarkable]

degenerative_change:
  name: Degenerative changes
  kind: test
  background: 0.08
  synonyms: [spondylotic changes, facet arthropathy, degenerative spurring]

malalignment:
  name: Malalignment or subluxation
  kind: test
  background: 0.01
  synonyms: [malalignment, subluxation]
  denials: [normal alignment, anatomic alignment, alignment maintained]

foreign_body_seen:
  name: Foreign body
  kind: test
  background: 0.006
  synonyms: [foreign object]

fluid_collection:
  name: Fluid collection or abscess
  kind: test
  background: 0.02
  synonyms: [fluid collection, abscess, drainable collection]

free_fluid:
  name: Free fluid
  kind: test
  background: 0.015

extra_axial_collection:
  name: Extra-axial collection
  kind: test
  effort: special
  background: 0.004
  synonyms: [extraaxial collection, extra axial fluid collection, extra axial haemorrhage]

haematoma_anywhere:
  name: Haematoma
  kind: test
  background: 0.02

infarct_anywhere:
  name: Infarct
  kind: test
  effort: special
  background: 0.02
  synonyms: [infarction]

ischaemia_anywhere:
  name: Ischaemia
  kind: test
  effort: special
  background: 0.03

opacity_anywhere:
  name: Opacity
  kind: test
  background: 0.08
  synonyms: [opacification, focal opacity]

fat_stranding:
  name: Fat stranding
  kind: test
  effort: special
  background: 0.015
  synonyms: [inflammatory stranding]

calculus_anywhere:
  name: Calculus
  kind: test
  background: 0.02
  synonyms: [calculi, radiopaque stone, obstructing stone]

duct_dilatation:
  name: Ductal dilatation
  kind: test
  background: 0.008
  synonyms: [dilated duct]

aneurysm_anywhere:
  name: Aneurysm
  kind: test
  background: 0.012
  synonyms: [aneurysmal]
  unless_after: [non-, non]

stenosis_anywhere:
  name: Stenosis
  kind: test
  background: 0.04
  synonyms: [stenotic, stenoses]
  unless_after: [non-, non]

occlusion_anywhere:
  name: Occlusion
  kind: test
  background: 0.012
  synonyms: [occluded]
  abbreviations: [LVO]
  unless_after: [dental, balloon, non-, non]

thrombus_anywhere:
  name: Thrombus
  kind: test
  background: 0.02
  synonyms: [thrombi, thrombosis]

filling_defect:
  name: Filling defect
  kind: test
  effort: special
  background: 0.006

abnormal_enhancement:
  name: Abnormal enhancement
  kind: test
  effort: special
  background: 0.008
  synonyms: [pathologic enhancement, enhancing lesion]

calcification_anywhere:
  name: Calcification
  kind: test
  background: 0.05
  synonyms: [calcified]
  unless_after: [non-, non]

atherosclerosis_seen:
  name: Atherosclerosis
  kind: test
  background: 0.05
  synonyms: [atherosclerotic, atheroma, coronary calcification, aortic calcification, vascular calcification]

cyst_anywhere:
  name: Cyst
  kind: test
  background: 0.04
  synonyms: [cystic lesion]

suspicious_lesion:
  name: Suspicious lesion
  kind: test
  background: 0.015
  synonyms: [suspicious mass, suspicious nodule, suspicious finding, worrisome lesion]

tortuous_aorta:
  name: Tortuous aorta
  kind: test
  background: 0.02
  synonyms: [aortic tortuosity, unfolded aorta, ectatic aorta]

low_lung_volumes:
  name: Low lung volumes
  kind: test
  background: 0.03
  synonyms: [poor inspiratory effort, hypoinflated, hypoinflation]

valve_regurgitation:
  name: Valvular regurgitation
  kind: test
  background: 0.04
  synonyms: [valve regurgitation, valvular insufficiency, pulmonic regurgitation, pulmonic insufficiency,
    regurgitant jet, paravalvular leak]

valve_abnormality:
  name: Valvular abnormality
  kind: test
  background: 0.04
  synonyms: [valve abnormality, thickened leaflets]
  denials: [structurally normal valves]

valve_calcification:
  name: Valve calcification or sclerosis
  kind: test
  background: 0.02
  synonyms: [calcified aortic valve, aortic valve calcification, aortic sclerosis, sclerotic aortic valve,
    mitral annular calcification]

dilated_vena_cava:
  name: Dilated inferior vena cava
  kind: test
  background: 0.01
  synonyms: [dilated IVC, plethoric IVC]
  denials: [normal IVC, collapsible IVC]

ectopic_beats:
  name: Ectopy
  kind: test
  background: 0.04
  synonyms: [ectopic beats, premature beats, extrasystoles, premature atrial complexes, atrial ectopics]

tube_in_place:
  name: Tube or drain
  kind: test
  background: 0.03
  synonyms: [chest tube, chest drain, nasogastric tube, NG tube, enteric tube, pigtail catheter]
