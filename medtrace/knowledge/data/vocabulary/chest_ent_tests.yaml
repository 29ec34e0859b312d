# Model-written; not reviewed by a clinician.
tilt_test_positive:
  name: Positive tilt test
  kind: test
  effort: special
  background: 0.001
  synonyms: [tilt table reproduces, positive tilt table]

inferior_st_elevation:
  name: Inferior ST elevation
  kind: test
  background: 0.003
  parent: st_elevation
  synonyms: [ST elevation II III aVF, ST segment elevation II III aVF]

anterior_st_elevation:
  name: Anterior ST elevation
  kind: test
  background: 0.004
  parent: st_elevation
  synonyms: [ST elevation V2, ST elevation V3, ST elevation V4, ST segment elevation V2, ST segment elevation V4,
    anterolateral ST elevation, anteroseptal ST elevation, ST elevation precordial leads]

persistent_st_elevation:
  name: Persistent ST elevation
  kind: test
  background: 0.0003
  parent: st_elevation
  synonyms: [persistent ST segment elevation]

transient_st_elevation:
  name: Transient ST elevation or provoked spasm
  kind: test
  background: 0.0004
  parent: st_elevation
  synonyms: [transient ST elevation, transient ST segment elevation, ST elevation resolves, coronary spasm angiography,
    spasm after ergonovine, positive acetylcholine provocation, ergonovine ST elevation]

brugada_pattern:
  name: Brugada pattern
  kind: test
  background: 0.0002
  synonyms: [coved ST elevation, coved ST segment, pseudo right bundle branch block, downsloping ST elevation V1]

epsilon_wave:
  name: Epsilon wave
  kind: test
  background: 0.0002
  hpo: HP:0034304
  synonyms: [notch end of QRS]

peaked_t_waves:
  name: Peaked T waves or sine wave
  kind: test
  background: 0.003
  parent: ecg.st_t_change
  synonyms: [peaked T waves, tall T waves, tented T waves, sine wave pattern]

u_waves:
  name: U waves
  kind: test
  background: 0.002
  synonyms: [prominent U wave]

flat_t_waves:
  name: Flattened T waves
  kind: test
  background: 0.006
  parent: ecg.st_t_change
  synonyms: [T wave flattening, flat T waves]

wide_qrs:
  name: Wide QRS
  kind: test
  background: 0.008
  synonyms: [widened QRS, QRS widening, prolonged QRS, QRS prolongation, broad QRS]
  denials: [narrow QRS, normal QRS duration, normal intervals]

short_qt:
  name: Short QT
  kind: test
  background: 0.0008
  synonyms: [shortened QT, QT shortening]

osborn_waves:
  name: Osborn waves
  kind: test
  background: 0.0003
  synonyms: [J waves]

scooped_st:
  name: Scooped ST segments
  kind: test
  background: 0.0006
  parent: ecg.st_t_change
  synonyms: [reverse tick, sagging ST, scooping ST]

right_axis_deviation:
  name: Right axis deviation
  kind: test
  background: 0.006
  hpo: HP:0033567
  synonyms: [rightward axis]
  denials: [normal axis]

left_axis_deviation:
  name: Left axis deviation
  kind: test
  background: 0.012
  hpo: HP:0033568
  synonyms: [leftward axis, superior QRS axis]
  denials: [normal axis]

right_ventricular_hypertrophy:
  name: Right ventricular hypertrophy
  kind: test
  background: 0.003
  hpo: HP:0001667
  parent: rv_strain
  synonyms: [tall R wave V1, hypertrophied right ventricle, thickened right ventricle]

right_atrial_enlargement:
  name: Right atrial enlargement
  kind: test
  background: 0.002
  hpo: HP:0030718
  parent: atrial_enlargement
  synonyms: [dilated right atrium, tall P waves, peaked P waves, enlarged right atrium]

multiform_p_waves:
  name: Varying P wave shapes
  kind: test
  background: 0.0004
  synonyms: [three P wave morphologies, different P wave morphologies, variable P wave morphology,
    distinct P wave morphologies, multiform P waves]

fibrillating_ventricles:
  name: Chaotic ventricular rhythm
  kind: test
  background: 0.001
  parent: cardiac_arrest
  synonyms: [no identifiable QRS, disorganised electrical activity, chaotic irregular waveform, shockable rhythm,
    defibrillated]

septal_defect_atrial:
  name: Defect in the atrial septum
  kind: test
  background: 0.0012
  hpo: HP:0001631
  parent: congenital_heart_disease
  synonyms: [ostium secundum, interatrial shunt, interatrial communication, oxygen step up right atrium,
    atrial level shunt]
  denials: [intact atrial septum, intact interatrial septum]

septal_defect_ventricular:
  name: Defect in the ventricular septum
  kind: test
  background: 0.0015
  parent: congenital_heart_disease
  synonyms: [interventricular septum defect, interventricular shunt, oxygen step up right ventricle,
    perimembranous defect]
  denials: [intact ventricular septum, intact interventricular septum]

patent_foramen_ovale:
  name: Patent foramen ovale
  kind: test
  background: 0.002
  hpo: HP:0001655
  synonyms: [positive bubble study, bubbles left atrium]
  abbreviations: [PFO]
  denials: [negative bubble study]

left_to_right_shunt:
  name: Intracardiac shunt
  kind: test
  background: 0.001
  hpo: HP:0012382
  synonyms: [left to right shunt, shunt reversal]

common_av_valve:
  name: Atrioventricular canal features
  kind: test
  background: 0.0002
  parent: congenital_heart_disease
  synonyms: [common atrioventricular valve, ostium primum, cleft mitral valve, gooseneck deformity]

ductal_flow:
  name: Flow through the ductus
  kind: test
  background: 0.0005
  parent: congenital_heart_disease
  synonyms: [ductal shunt, open ductus, flow aorta to pulmonary artery]

overriding_aorta:
  name: Overriding aorta or infundibular stenosis
  kind: test
  background: 0.0002
  hpo: HP:0002623
  parent: congenital_heart_disease
  synonyms: [overriding aorta, aorta overrides, infundibular stenosis, right ventricular outflow obstruction]

boot_shaped_heart:
  name: Boot-shaped heart
  kind: test
  background: 0.0002
  synonyms: [upturned apex, coeur en sabot, boot shaped cardiac silhouette]

egg_on_string:
  name: Egg-shaped heart or transposed arteries
  kind: test
  background: 0.0002
  synonyms: [egg on a string heart, egg shaped heart, egg on side, aorta arising right ventricle,
    parallel great arteries, egg shaped cardiac silhouette]

snowman_sign:
  name: Snowman sign or anomalous pulmonary veins
  kind: test
  background: 0.0002
  synonyms: [snowman sign, snowman heart, figure of 8 heart, pulmonary veins drain right atrium,
    anomalous pulmonary veins, vertical vein]

single_arterial_trunk:
  name: Single arterial trunk
  kind: test
  background: 0.0002
  parent: congenital_heart_disease
  synonyms: [single great vessel, truncal valve, common trunk, single overriding vessel]

hypoplastic_right_ventricle:
  name: Hypoplastic right ventricle
  kind: test
  background: 0.0002
  parent: congenital_heart_disease
  synonyms: [absent tricuspid valve, small right ventricle, atretic tricuspid valve]

hypoplastic_left_ventricle:
  name: Hypoplastic left ventricle
  kind: test
  background: 0.0002
  parent: congenital_heart_disease
  synonyms: [aortic atresia, mitral atresia, hypoplastic ascending aorta, diminutive left ventricle]

displaced_tricuspid_valve:
  name: Displaced tricuspid valve
  kind: test
  background: 0.0002
  parent: congenital_heart_disease
  synonyms: [atrialised right ventricle, apical displacement tricuspid, downward displacement tricuspid,
    box shaped heart]

pulmonary_plethora:
  name: Increased pulmonary vascular markings
  kind: test
  background: 0.002
  synonyms: [pulmonary plethora, increased pulmonary blood flow, pulmonary overcirculation,
    increased pulmonary vascularity, prominent pulmonary vasculature]

pulmonary_oligaemia:
  name: Decreased pulmonary vascular markings
  kind: test
  background: 0.0006
  hpo: HP:0033671
  synonyms: [oligaemic lung fields, decreased pulmonary blood flow, diminished pulmonary vascularity,
    peripheral pruning]

rib_notching:
  name: Rib notching or aortic narrowing
  kind: test
  background: 0.0002
  synonyms: [rib notching, figure 3 sign, notched ribs, narrowing aortic isthmus, juxtaductal narrowing,
    narrowing descending aorta]

pulmonary_valve_gradient:
  name: Narrowed pulmonary valve
  kind: test
  background: 0.0004
  synonyms: [doming pulmonary valve, pulmonary valve gradient, dysplastic pulmonary valve, thickened pulmonic valve]

tricuspid_leak:
  name: Tricuspid regurgitant jet
  kind: test
  background: 0.01
  parent: known_valve_disease
  synonyms: [dilated tricuspid annulus, mild TR, moderate TR, severe TR, TR jet]

prolapsing_leaflet:
  name: Prolapsing mitral leaflet
  kind: test
  background: 0.002
  parent: known_valve_disease
  synonyms: [billowing leaflet, myxomatous mitral valve, leaflet prolapse, redundant leaflets, floppy mitral valve]

flail_leaflet:
  name: Flail mitral leaflet
  kind: test
  background: 0.0003
  parent: known_mitral_regurgitation
  synonyms: [ruptured chordae, ruptured papillary muscle, flail leaflet]

sterile_vegetation:
  name: Sterile vegetations
  kind: test
  background: 0.0002
  parent: vegetation
  synonyms: [verrucous vegetations, vegetations both sides valve, platelet fibrin thrombi valve, bland vegetations]

atrial_mass:
  name: Atrial or intracardiac mass
  kind: test
  background: 0.0003
  synonyms: [atrial mass, mass left atrium, pedunculated mass atrium, intracardiac mass, mass interatrial septum,
    ball valve obstruction]

mural_thrombus:
  name: Mural thrombus
  kind: test
  background: 0.002
  synonyms: [ventricular thrombus, apical thrombus, atrial appendage thrombus, atrial thrombus, LV thrombus,
    intracardiac thrombus, LAA thrombus]

dyskinetic_wall:
  name: Dyskinetic ventricular wall
  kind: test
  background: 0.0005
  parent: wall_motion_abnormality
  synonyms: [thinned ventricular wall, paradoxical wall motion, ventricular bulge, dyskinetic apex,
    ventricular outpouching]

haemopericardium:
  name: Haemopericardium
  kind: test
  background: 0.0004
  hpo: HP:0011851
  parent: pericardial_effusion
  synonyms: [blood in pericardium, blood pericardial sac, bloody pericardial fluid]

fibrofatty_myocardium:
  name: Fibrofatty myocardium
  kind: test
  effort: special
  background: 0.0002
  synonyms: [fibrofatty replacement, fatty infiltration right ventricle]

myocardial_inflammation:
  name: Myocardial lymphocytic infiltrate
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [myocyte necrosis lymphocytes, inflammatory infiltrate myocardium]

aschoff_bodies:
  name: Aschoff bodies
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Anitschkow cells, Aschoff nodules]

preserved_ejection_fraction:
  name: Preserved ejection fraction
  kind: test
  background: 0.04
  synonyms: [normal ejection fraction, preserved systolic function, normal EF, preserved EF, normal LVEF,
    normal systolic function, normal LV function]

thick_ventricular_walls:
  name: Thickened ventricular walls
  kind: test
  background: 0.008
  synonyms: [concentric hypertrophy, increased wall thickness ventricle, thickened left ventricle]
  denials: [normal wall thickness]

raised_cardiac_output:
  name: Raised cardiac output or hyperdynamic ventricle
  kind: test
  background: 0.001
  synonyms: [raised cardiac output, elevated cardiac index, hyperdynamic left ventricle]

raised_wedge_pressure:
  name: Raised wedge pressure
  kind: test
  effort: invasive
  background: 0.003
  synonyms: [elevated PCWP, elevated pulmonary artery occlusion pressure]

normal_wedge_pressure:
  name: Normal wedge pressure
  kind: test
  effort: invasive
  background: 0.001
  synonyms: [normal PCWP]

dextrocardia:
  name: Dextrocardia or situs inversus
  kind: test
  background: 0.0003
  hpo: HP:0001651
  synonyms: [dextrocardia, situs inversus, cardiac apex on right, right sided gastric bubble,
    heart sounds on right chest]

dilated_abdominal_aorta:
  name: Dilated abdominal aorta
  kind: test
  background: 0.002
  parent: known_aortic_aneurysm
  synonyms: [infrarenal aneurysm, infrarenal aorta dilated, fusiform dilation aorta, enlarged abdominal aorta]

dilated_thoracic_aorta:
  name: Dilated thoracic aorta
  kind: test
  background: 0.002
  parent: known_aortic_aneurysm
  synonyms: [dilated aortic root, dilated ascending aorta, aortic root dilatation, enlarged aortic knob,
    dilated aortic arch]
  denials: [normal aortic root]

retroperitoneal_blood:
  name: Retroperitoneal or periaortic haematoma
  kind: test
  effort: special
  background: 0.0005
  synonyms: [periaortic haematoma, retroperitoneal haematoma, retroperitoneal haemorrhage, retroperitoneal blood]

abnormal_aortic_contour:
  name: Radiographic sign of aortic injury
  kind: test
  background: 0.0004
  synonyms: [abnormal aortic contour, obscured aortic knob, loss aortic knob, apical cap, mediastinal haematoma,
    depressed left main bronchus, deviated nasogastric tube, aortic isthmus pseudoaneurysm]

cholesterol_clefts:
  name: Cholesterol clefts
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [needle shaped clefts, biconvex clefts, Hollenhorst plaque, spindle shaped vacuoles]

low_ankle_brachial_index:
  name: Low ankle-brachial index
  kind: test
  background: 0.003
  synonyms: [reduced ABI, abnormal ankle brachial index, low ankle brachial pressure index]

limb_artery_occlusion:
  name: Limb artery occlusion
  kind: test
  background: 0.002
  synonyms: [femoral artery occlusion, popliteal artery occlusion, femoral artery stenosis, iliac artery stenosis,
    iliac occlusion, absent arterial Doppler signal]

corkscrew_collaterals:
  name: Corkscrew collaterals or distal occlusions
  kind: test
  effort: special
  background: 0.0002
  synonyms: [corkscrew collaterals, segmental occlusions distal arteries, segmental thrombosing vasculitis,
    abnormal Allen test]

vertebral_flow_reversal:
  name: Reversed vertebral flow or subclavian stenosis
  kind: test
  background: 0.0002
  synonyms: [reversed vertebral artery flow, retrograde vertebral flow, subclavian artery stenosis,
    subclavian artery occlusion]

cervical_rib:
  name: Cervical rib
  kind: test
  background: 0.0003
  hpo: HP:0000891
  synonyms: [anomalous first rib, extra rib]

venous_reflux:
  name: Venous reflux
  kind: test
  background: 0.002
  synonyms: [saphenous reflux, incompetent venous valves, saphenofemoral incompetence, retrograde venous flow]

noncompressible_vein:
  name: Noncompressible vein
  kind: test
  background: 0.003
  synonyms: [non compressible vein, incompressible vein, thrombus femoral vein, thrombus popliteal vein, noncompressible
    popliteal, noncompressible femoral, noncompressible, incompressible, does not compress]
  denials: [veins fully compressible, normal compressibility]

caval_compression:
  name: Superior vena cava compression
  kind: test
  effort: special
  background: 0.0003
  synonyms: [SVC compression, superior vena cava thrombus, narrowed superior vena cava]

raised_hemidiaphragm:
  name: Elevated or obscured hemidiaphragm
  kind: test
  background: 0.003
  hpo: HP:6000008
  synonyms: [elevated hemidiaphragm, elevated diaphragm, indistinct hemidiaphragm, obscured hemidiaphragm]

mediastinal_collection:
  name: Mediastinal fluid collection
  kind: test
  effort: special
  background: 0.0003
  synonyms: [mediastinal abscess, mediastinal air fluid level, retrosternal collection]

sternal_fracture:
  name: Sternal fracture
  kind: test
  background: 0.0005
  parent: chest_trauma
  synonyms: [fractured sternum]

lobar_opacity:
  name: Lobar opacity
  kind: test
  background: 0.012
  parent: cxr.infiltration
  synonyms: [lower lobe infiltrate, middle lobe infiltrate, lobar infiltrate, lower lobe opacification,
    focal opacity lung]

bilateral_infiltrates:
  name: Bilateral or diffuse infiltrates
  kind: test
  background: 0.012
  parent: cxr.infiltration
  synonyms: [bilateral infiltrates, bilateral opacities, diffuse infiltrates, bilateral pulmonary infiltrates,
    bilateral alveolar opacities, diffuse alveolar infiltrates, multifocal opacities, white out lungs,
    bilateral patchy infiltrates, fluffy infiltrates]
  unless_after: [corneal, lens]

interstitial_infiltrates:
  name: Interstitial infiltrates
  kind: test
  background: 0.008
  parent: cxr.infiltration
  synonyms: [interstitial pattern, peribronchial cuffing, peribronchial infiltrates, streaky infiltrates,
    interstitial prominence]

migratory_infiltrates:
  name: Migratory infiltrates or reverse halo
  kind: test
  background: 0.0005
  parent: cxr.infiltration
  synonyms: [migratory infiltrates, fleeting infiltrates, migratory opacities, transient infiltrates, reverse halo sign,
    atoll sign]

dependent_lobe_infiltrate:
  name: Dependent-segment infiltrate
  kind: test
  background: 0.004
  parent: cxr.infiltration
  synonyms: [right lower lobe infiltrate, infiltrate superior segment, infiltrate posterior segment]

miliary_pattern:
  name: Miliary pattern
  kind: test
  background: 0.0006
  parent: cxr.nodule
  synonyms: [miliary, millet seed, innumerable tiny nodules, diffuse micronodules]

multiple_lung_nodules:
  name: Multiple lung nodules
  kind: test
  background: 0.003
  parent: cxr.nodule
  synonyms: [bilateral pulmonary nodules, cannonball lesions, small rounded opacities, bilateral nodular opacities,
    centrilobular nodules]

basal_fibrosis:
  name: Basal fibrosis
  kind: test
  background: 0.002
  parent: cxr.fibrosis
  synonyms: [lower lobe fibrosis, bibasilar reticular, lower lobe reticular, subpleural fibrosis,
    basilar predominant fibrosis, basilar predominant reticulation]

lung_air_fluid_level:
  name: Lung cavity with a fluid level
  kind: test
  background: 0.0008
  parent: cavitation
  synonyms: [cavity air fluid level, cavitary lesion air fluid, lobe air fluid level]

fungus_ball:
  name: Fungus ball
  kind: test
  background: 0.0003
  parent: cavitation
  synonyms: [air crescent, Monod sign, intracavitary mass, mobile mass cavity, mass within cavity]

central_bronchiectasis:
  name: Central bronchiectasis
  kind: test
  effort: special
  background: 0.0003
  parent: known_bronchiectasis
  synonyms: [proximal bronchiectasis]

aspergillus_sensitisation:
  name: Aspergillus antibodies
  kind: test
  effort: special
  background: 0.0003
  synonyms: [Aspergillus precipitins, Aspergillus specific IgE, Aspergillus IgG, positive Aspergillus skin test]

serum_precipitins:
  name: Precipitins or other hypersensitivity marker
  kind: test
  effort: special
  background: 0.0003
  synonyms: [serum precipitins, precipitating antibodies, poorly formed granulomas, lavage lymphocytosis]

eggshell_calcification:
  name: Eggshell calcification or silicotic nodules
  kind: test
  background: 0.0002
  synonyms: [eggshell calcification, egg shell calcification, calcified rim hilar nodes, birefringent silica particles,
    whorled collagen nodules]

coal_macules:
  name: Coal macules
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [carbon laden macrophages, anthracotic pigment, black pigment lung, progressive massive fibrosis]

asbestos_bodies:
  name: Asbestos bodies
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [ferruginous bodies, golden brown fusiform rods, dumbbell shaped bodies, beaded rods]

beryllium_test:
  name: Beryllium lymphocyte proliferation
  kind: test
  effort: special
  background: 0.0002
  synonyms: [beryllium sensitisation]
  abbreviations: [BeLPT]

straight_edge_opacity:
  name: Opacity within the radiation field
  kind: test
  background: 0.0002
  synonyms: [straight line effect, radiation port, nonanatomic straight border, confined irradiated field]

masson_bodies:
  name: Masson bodies
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [granulation tissue plugs alveoli, intraluminal fibroblastic plugs]

mosaic_attenuation:
  name: Mosaic attenuation or bronchiolar fibrosis
  kind: test
  effort: special
  background: 0.001
  synonyms: [mosaic attenuation, mosaic perfusion, obliteration bronchioles, bronchiolar fibrosis]

crazy_paving:
  name: Crazy paving
  kind: test
  effort: special
  background: 0.0003
  parent: ground_glass
  synonyms: [ground glass septal thickening]

milky_lavage:
  name: Milky lavage or other proteinosis marker
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [milky lavage fluid, lipoproteinaceous material, PAS positive alveolar, GM CSF antibodies, opaque lavage]

haemosiderin_macrophages:
  name: Haemosiderin-laden macrophages or alveolar blood
  kind: test
  effort: invasive
  background: 0.0008
  synonyms: [haemosiderin-laden macrophages, alveolar haemorrhage, bloody lavage, heart failure cells]

hyaline_membranes:
  name: Hyaline membranes
  kind: test
  effort: invasive
  background: 0.0005
  hpo: HP:0033363
  synonyms: [diffuse alveolar damage]

asthma_sputum:
  name: Marker of eosinophilic airway inflammation
  kind: test
  background: 0.0004
  synonyms: [curschmann spirals, Charcot Leyden crystals, sputum eosinophils, raised exhaled nitric oxide]

lung_bullae:
  name: Lung bullae
  kind: test
  background: 0.002
  synonyms: [apical blebs, subpleural blebs, apical bullae, bullous emphysema]

lung_cysts:
  name: Lung cysts
  kind: test
  effort: special
  background: 0.0005
  hpo: HP:0032445
  synonyms: [thin walled pulmonary cysts, pneumatocele, cystic lung lesions]

hyperlucent_lung:
  name: Hyperlucent lung
  kind: test
  background: 0.002
  synonyms: [hyperlucency, unilateral hyperinflation, increased lucency lung, hyperlucent hemithorax]

airway_object:
  name: Object in the bronchus
  kind: test
  background: 0.0003
  synonyms: [foreign body bronchus, radiopaque object bronchus, foreign body trachea]

central_lung_mass:
  name: Central lung mass
  kind: test
  background: 0.002
  parent: cxr.mass
  synonyms: [hilar mass, perihilar mass, mass main bronchus, central cavitary mass, centrally located lung mass]

peripheral_lung_mass:
  name: Peripheral lung mass
  kind: test
  background: 0.002
  parent: cxr.mass
  synonyms: [peripheral lung nodule, subpleural mass, mass periphery lung]

apical_lung_mass:
  name: Apical lung mass
  kind: test
  background: 0.0004
  parent: cxr.mass
  synonyms: [apical mass, superior sulcus mass, mass lung apex, opacity lung apex]

endobronchial_mass:
  name: Endobronchial mass
  kind: test
  effort: special
  background: 0.0008
  synonyms: [endobronchial lesion, endobronchial tumour, polypoid mass bronchus, intraluminal bronchial mass]

popcorn_calcification:
  name: Popcorn calcification or fat in a nodule
  kind: test
  background: 0.0003
  hpo: HP:6000871
  synonyms: [popcorn calcification, fat containing lung nodule, nodule cartilage fat]

oat_cells:
  name: Oat cells
  kind: test
  effort: invasive
  background: 0.0004
  parent: malignant_cells
  synonyms: [nuclear moulding, small dark blue cells, Kulchitsky cells, small cells scant cytoplasm]

lung_gland_histology:
  name: Lung adenocarcinoma histology or marker
  kind: test
  effort: invasive
  background: 0.0005
  parent: malignant_cells
  synonyms: [lepidic or glandular lung tumour, lepidic growth, TTF 1, napsin A, EGFR mutation, ALK rearrangement,
    growth along alveolar septa, mucin producing glands]

mesothelial_markers:
  name: Mesothelial marker or pleural rind
  kind: test
  effort: special
  background: 0.0002
  synonyms: [calretinin, mesothelin, long slender microvilli, pleural rind, nodular pleural thickening,
    tumour encasing lung]

anterior_mediastinal_mass:
  name: Anterior mediastinal mass
  kind: test
  background: 0.001
  hpo: HP:0033827
  parent: mediastinal_mass
  synonyms: [thymic mass, enlarged thymus, retrosternal mass, thymic hyperplasia, mass anterior mediastinum]

mediastinal_mass:
  name: Mediastinal mass
  kind: test
  background: 0.0025
  hpo: HP:0033823
  synonyms: [mass in mediastinum, mediastinal tumour, paratracheal mass]

milky_pleural_fluid:
  name: Milky pleural fluid
  kind: test
  effort: invasive
  background: 0.0002
  parent: cxr.effusion
  synonyms: [chylous effusion, milky fluid chest tube, chylomicrons pleural, raised pleural triglycerides,
    milky fluid thoracentesis]

transudative_pleural_fluid:
  name: Transudative pleural fluid
  kind: test
  effort: invasive
  background: 0.003
  parent: cxr.effusion
  synonyms: [transudative effusion, pleural transudate]

raised_aa_gradient:
  name: Raised alveolar-arterial gradient
  kind: test
  background: 0.006
  synonyms: [widened A a gradient, increased A a gradient, widened alveolar arterial gradient]

flat_inspiratory_loop:
  name: Flattened inspiratory loop or cord adduction
  kind: test
  background: 0.0003
  synonyms: [flattened inspiratory loop, paradoxical vocal cord movement, vocal cord adduction inspiration]

ciliary_defect:
  name: Abnormal cilia
  kind: test
  effort: special
  background: 0.0002
  synonyms: [absent dynein arms, dynein defect, low nasal nitric oxide, immotile cilia]

prevertebral_swelling:
  name: Prevertebral swelling
  kind: test
  background: 0.0003
  synonyms: [widened prevertebral space, retropharyngeal swelling, bulging posterior pharyngeal wall,
    retropharyngeal collection, widened retropharyngeal space, prevertebral soft tissue thickening]

cord_nodules:
  name: Nodules on the vocal folds
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [bilateral vocal cord lesions, vocal fold polyp, vocal cord thickening]

inflamed_cords:
  name: Inflamed vocal cords
  kind: test
  effort: invasive
  background: 0.0008
  synonyms: [erythematous vocal cords, vocal cord edema, swollen vocal folds, laryngeal erythema]

laryngeal_mass:
  name: Laryngeal mass
  kind: test
  effort: invasive
  background: 0.0004
  hpo: HP:0034412
  synonyms: [vocal cord mass, glottic mass, supraglottic mass, ulcerated vocal cord, exophytic lesion vocal cord]

vocal_cord_paralysis:
  name: Vocal cord paralysis
  kind: test
  effort: invasive
  background: 0.0006
  hpo: HP:0001605
  synonyms: [immobile vocal cord, fixed vocal cord, recurrent laryngeal nerve palsy]

salivary_stone:
  name: Stone in a salivary duct
  kind: test
  background: 0.0002
  synonyms: [calculus Wharton duct, stone submandibular duct, calcification submandibular, sialolith]

chondromyxoid_histology:
  name: Chondromyxoid stroma
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [myoepithelial cells chondroid]

sinus_opacification:
  name: Sinus opacification
  kind: test
  effort: special
  background: 0.004
  synonyms: [sinus mucosal thickening, air fluid level sinus, opacified maxillary sinus]
  denials: [paranasal sinuses clear, sinuses well aerated]

nasopharyngeal_mass:
  name: Nasopharyngeal or nasal mass
  kind: test
  background: 0.0003
  synonyms: [nasopharyngeal mass, mass posterior nasal cavity, mass nasopharynx, nasal cavity mass,
    pterygopalatine fossa mass, mass fossa Rosenmuller]

high_frequency_hearing_loss:
  name: High-frequency hearing loss
  kind: test
  background: 0.002
  hpo: HP:0005101
  parent: sensorineural_hearing_loss
  synonyms: [difficulty hearing high pitched, downsloping audiogram, high frequency sensorineural]

noise_notch:
  name: Audiogram notch at 4 kHz
  kind: test
  background: 0.0003
  parent: sensorineural_hearing_loss
  synonyms: [notch 4000 Hz, "4 kHz notch", noise notch]

mastoid_opacification:
  name: Opacified mastoid air cells
  kind: test
  effort: special
  background: 0.0005
  synonyms: [mastoid opacification, mastoid septa destruction, fluid mastoid air cells]
  denials: [mastoid air cells clear, mastoids clear]

raised_apnoea_index:
  name: Raised apnoea-hypopnoea index or night desaturation
  kind: test
  effort: special
  background: 0.003
  synonyms: [raised apnoea-hypopnoea index, obstructive events polysomnography, nocturnal desaturation, raised AHI]

basal_emphysema:
  name: Basal emphysema
  kind: test
  background: 0.0002
  parent: cxr.emphysema
  synonyms: [panacinar emphysema, lower lobe emphysema, basilar hyperlucency, panlobular emphysema]

corkscrew_oesophagus:
  name: Corkscrew oesophagus
  kind: test
  effort: special
  background: 0.0003
  synonyms: [rosary bead esophagus, corkscrew appearance barium, simultaneous esophageal contractions,
    premature contractions manometry, nonperistaltic contractions, tertiary contractions]

jugular_thrombosis:
  name: Jugular vein thrombosis
  kind: test
  background: 0.0002
  parent: thrombus_anywhere
  synonyms: [jugular vein thrombus, jugular thrombophlebitis, filling defect jugular vein]

large_pulmonary_artery:
  name: Enlarged pulmonary artery
  kind: test
  background: 0.003
  parent: raised_pulmonary_pressure
  synonyms: [dilated pulmonary artery, prominent pulmonary artery]
