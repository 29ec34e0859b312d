# Model-written; not reviewed by a clinician.
pulseless:
  name: Pulseless collapse
  kind: sign
  background: 0.002
  parent: cardiac_arrest
  synonyms: [pulseless electrical activity, unresponsive pulseless, asystole, chest compressions,
    electromechanical dissociation, no carotid pulse, found pulseless, no pulse and not breathing]
  abbreviations: [PEA]

postural_drop:
  name: Postural blood pressure drop
  kind: sign
  background: 0.012
  synonyms: [blood pressure drops standing, blood pressure falls standing, orthostatic vital signs positive,
    orthostasis, positive orthostatics]
  denials: [negative orthostatics, orthostatic vital signs negative]

postural_tachycardia:
  name: Postural tachycardia
  kind: sign
  background: 0.002
  hpo: HP:0012173
  synonyms: [orthostatic tachycardia, heart rate rises standing, heart rate increases standing]

cyanosis_relieved_by_crying:
  name: Cyanosis relieved by crying
  kind: sign
  background: 0.0002
  parent: cyanosis
  synonyms: [cyanosis resolves crying, colour improves crying, turns pink when crying]

differential_cyanosis:
  name: Differential cyanosis
  kind: sign
  background: 0.0002
  hpo: HP:0034034
  parent: cyanosis
  synonyms: [cyanosis lower extremities, cyanosis toes, clubbing toes, lower postductal saturation,
    bluish discoloration lower extremities]

oxygen_unresponsive_cyanosis:
  name: Cyanosis or hypoxaemia unchanged by oxygen
  kind: sign
  background: 0.0005
  parent: cyanosis
  synonyms: [cyanosis unchanged by oxygen, failed hyperoxia test, does not improve with oxygen,
    no improvement with oxygen, cyanosis despite oxygen, unresponsive to oxygen]

right_upper_sternal_murmur:
  name: Murmur in the aortic area
  kind: sign
  background: 0.004
  parent: murmur
  synonyms: [murmur right upper sternal border, murmur right second intercostal, murmur right 2nd intercostal,
    aortic area murmur, heard right upper sternal, heard right second intercostal, murmur right sternal border,
    murmur RUSB]

left_upper_sternal_murmur:
  name: Murmur in the pulmonary area
  kind: sign
  background: 0.003
  parent: murmur
  synonyms: [murmur left upper sternal border, murmur left second intercostal, murmur left 2nd intercostal,
    pulmonic area murmur, heard left upper sternal, heard left second intercostal, murmur LUSB]

left_lower_sternal_murmur:
  name: Murmur at the left sternal border
  kind: sign
  background: 0.005
  parent: murmur
  synonyms: [murmur at the left lower sternal border, murmur left sternal border, murmur left sternal edge,
    murmur tricuspid area, murmur left fourth intercostal, murmur left third intercostal, parasternal murmur,
    murmur LLSB]

apical_murmur:
  name: Murmur at the apex
  kind: sign
  background: 0.006
  parent: murmur
  synonyms: [apical murmur, heard at apex, murmur mitral area, murmur fifth intercostal, murmur midclavicular line,
    loudest at apex, rumble apex, apical systolic murmur]

murmur_to_axilla:
  name: Murmur radiating to the axilla
  kind: sign
  background: 0.002
  parent: apical_murmur
  synonyms: [apex radiating axilla, systolic radiating axilla]

interscapular_murmur:
  name: Interscapular murmur
  kind: sign
  background: 0.0003
  parent: murmur
  synonyms: [murmur paravertebral, murmur over back, infrascapular murmur, murmur between scapulae]

continuous_murmur:
  name: Continuous murmur
  kind: sign
  background: 0.0006
  parent: murmur
  synonyms: [machinery murmur, machine like murmur, Gibson murmur, murmur throughout systole diastole]

vibratory_murmur:
  name: Vibratory or innocent-type murmur
  kind: sign
  background: 0.002
  parent: systolic_murmur
  synonyms: [vibratory murmur, musical murmur, Still murmur, venous hum, murmur softer standing,
    murmur disappears sitting, grade 1/6 murmur]

new_murmur:
  name: New murmur
  kind: sign
  background: 0.003
  parent: murmur
  synonyms: [changing murmur, murmur not previously]

murmur_louder_on_inspiration:
  name: Murmur louder on inspiration
  kind: sign
  background: 0.0007
  parent: murmur
  synonyms: [Carvallo sign, murmur increases inspiration, murmur accentuated inspiration,
    murmur intensity increases inspiration, louder with inspiration]

murmur_louder_with_handgrip:
  name: Murmur louder with handgrip
  kind: sign
  background: 0.0008
  parent: murmur
  synonyms: [increases with handgrip, increases hand grip, louder handgrip]

positional_murmur:
  name: Tumour plop or positional murmur
  kind: sign
  background: 0.0002
  parent: murmur
  synonyms: [tumour plop, plopping sound, diastolic plop, murmur changes with position, murmur varies position]

precordial_thrill:
  name: Precordial thrill
  kind: sign
  background: 0.001
  synonyms: [systolic thrill, thrill sternal border, parasternal thrill, thrill, palpable thrill]
  unless_after: [fluid, fistula, good]

opening_snap:
  name: Opening snap
  kind: sign
  background: 0.0007
  synonyms: [diastolic snap, snap after S2, snap following S2]

loud_s1:
  name: Loud first heart sound
  kind: sign
  background: 0.001
  hpo: HP:0031660
  synonyms: [loud S1, accentuated S1, tapping apex]

single_s2:
  name: Single second heart sound
  kind: sign
  background: 0.001
  hpo: HP:6000225
  synonyms: [single S2, single loud S2]

soft_s2:
  name: Soft or paradoxically split S2
  kind: sign
  background: 0.001
  synonyms: [soft second heart sound, soft S2, diminished S2, soft A2, paradoxical splitting, reversed splitting]

fixed_split_s2:
  name: Fixed split second heart sound
  kind: sign
  background: 0.0005
  parent: wide_split_s2
  synonyms: [fixed splitting, fixed split S2, split does not vary respiration, split does not change respiration]

wide_split_s2:
  name: Widely split second heart sound
  kind: sign
  background: 0.0012
  synonyms: [widely split S2, wide splitting]

ejection_click:
  name: Ejection click
  kind: sign
  background: 0.0007
  hpo: HP:0034421
  synonyms: [early systolic click, ejection sound]

hyperdynamic_precordium:
  name: Hyperdynamic precordium
  kind: sign
  background: 0.002
  synonyms: [hyperdynamic apex, active precordium, hyperdynamic apical impulse, hyperdynamic circulation,
    thrusting apex]

sustained_apex:
  name: Sustained apex beat or double impulse
  kind: sign
  background: 0.002
  synonyms: [sustained apex beat, heaving apex, sustained apical impulse, double apical impulse, bisferiens pulse,
    bifid pulse]

jugular_v_waves:
  name: Giant V waves or pulsatile liver
  kind: sign
  background: 0.0006
  parent: raised_jugular_venous_pressure
  synonyms: [giant jugular V waves, prominent v waves, large v waves, pulsatile liver, cv waves]

prominent_y_descent:
  name: Prominent y descent
  kind: sign
  background: 0.0003
  synonyms: [rapid y descent, steep y descent]

radiofemoral_delay:
  name: Radiofemoral delay or arm-leg pressure gap
  kind: sign
  background: 0.0004
  synonyms: [radiofemoral delay, radio femoral delay, brachiofemoral delay, brachial femoral delay,
    delayed femoral pulses, upper extremity hypertension, blood pressure lower in legs,
    blood pressure higher arms than legs]

weak_femoral_pulses:
  name: Weak femoral pulses
  kind: sign
  background: 0.0015
  parent: reduced_limb_pulses
  synonyms: [diminished femoral pulses, absent femoral pulses, femoral pulses not palpable, faint femoral pulses]

reduced_limb_pulses:
  name: Reduced limb pulses
  kind: sign
  background: 0.008
  synonyms: [diminished pedal pulses, weak pedal pulses, absent dorsalis pedis, diminished dorsalis pedis, diminished
    distal pulses, pedal pulses not palpable, nonpalpable pulses, absent posterior tibial, pulseless leg, weak lower
    extremity pulses, diminished peripheral pulses, diminished lower extremity pulses, diminished radial pulse, weak
    radial pulse, dopplerable pulses only, faint pedal pulses, no popliteal pulses, no popliteal or pedal pulses]
  denials: [pedal pulses intact, distal pulses intact, pedal pulses palpable, peripheral pulses normal,
    peripheral pulses intact, pulses intact, good distal pulses, strong distal pulses]

thready_pulse:
  name: Weak or thready pulse
  kind: sign
  background: 0.008
  synonyms: [thready pulse, weak pulse, feeble pulse, narrow pulse pressure, low volume pulse]

carotid_bruit:
  name: Carotid bruit
  kind: sign
  background: 0.005
  synonyms: [bruit over neck, cervical bruit]

subclavian_bruit:
  name: Subclavian bruit
  kind: sign
  background: 0.0005
  synonyms: [supraclavicular bruit, infraclavicular bruit]

abdominal_bruit:
  name: Abdominal bruit
  kind: sign
  background: 0.002
  synonyms: [flank bruit, epigastric bruit, renal bruit, periumbilical bruit, bruit over abdomen]

femoral_bruit:
  name: Femoral bruit
  kind: sign
  background: 0.001
  synonyms: [groin bruit, iliac bruit, inguinal bruit]

pulsatile_abdominal_mass:
  name: Pulsatile abdominal mass
  kind: sign
  background: 0.0008
  synonyms: [pulsatile epigastric mass, pulsatile periumbilical mass, expansile mass, pulsating abdominal mass,
    pulsatile mass umbilicus, widened aortic pulsation, pulsating lump in belly, expansile aorta]

pulsatile_groin_mass:
  name: Pulsatile groin mass
  kind: sign
  background: 0.0003
  synonyms: [pulsatile inguinal mass, pulsatile swelling groin, pulsatile femoral mass, to and fro flow, yin yang sign,
    pulsatile mass puncture site]

pulsatile_popliteal_mass:
  name: Pulsatile popliteal mass
  kind: sign
  background: 0.0002
  synonyms: [pulsatile mass behind knee, prominent popliteal pulse, dilated popliteal artery]

trophic_leg_changes:
  name: Trophic or ischaemic leg skin changes
  kind: sign
  background: 0.003
  synonyms: [shiny hairless legs, hair loss legs, shiny skin legs, hairless shins, dependent rubor, pallor on elevation,
    decreased hair lower extremities, shiny atrophic skin]

cold_pale_limb:
  name: Cold or pale limb
  kind: sign
  background: 0.004
  synonyms: [cold pale limb, cold leg, cold foot, cool foot, pale leg, pale foot, leg cool to touch, mottled leg,
    cold pale hand, poikilothermia, cold white leg, cold white foot, leg white and cold, foot white and cold,
    cold and white from, white and cold from, cold blue foot, cold mottled foot, cold white hand, cold pale arm,
    arm gone cold, foot gone cold]

digital_gangrene:
  name: Digital gangrene
  kind: sign
  background: 0.0015
  synonyms: [gangrenous toes, black toe, necrotic fingertips, dry gangrene, necrotic toes, ischaemic ulcer toes,
    ulcer tip of toe, gangrene fingers]

blue_toes:
  name: Blue toes
  kind: sign
  background: 0.0004
  synonyms: [purple toes, bluish discoloration toes, trash foot, violaceous toes]

varicose_veins:
  name: Varicose veins
  kind: sign
  background: 0.01
  hpo: HP:0002619
  synonyms: [varicosities, dilated tortuous veins, tortuous superficial veins, bulging leg veins,
    dilated superficial veins legs]

venous_skin_changes:
  name: Venous skin changes
  kind: sign
  background: 0.004
  synonyms: [haemosiderin staining, lipodermatosclerosis, brown discoloration ankles, hyperpigmentation ankles,
    brawny induration, atrophie blanche, brownish discoloration lower legs, brawny discoloration,
    hyperpigmentation lower legs]

medial_malleolar_ulcer:
  name: Ulcer above the medial malleolus
  kind: sign
  background: 0.0015
  synonyms: [gaiter ulcer, medial ankle ulcer, ulcer medial malleolus]

palpable_cord:
  name: Palpable venous cord
  kind: sign
  background: 0.001
  synonyms: [tender cord, cord like vein, cordlike induration, indurated vein, erythema along vein, cord like structure]

nonpitting_oedema:
  name: Nonpitting oedema
  kind: sign
  background: 0.002
  synonyms: [non pitting edema, nonpitting swelling, Stemmer sign, woody edema, squared toes]

arm_swelling:
  name: Arm swelling
  kind: sign
  background: 0.003
  synonyms: [arm edema, upper extremity swelling, upper extremity edema, upper limb swelling]

chest_wall_veins:
  name: Dilated chest wall veins
  kind: sign
  background: 0.0005
  synonyms: [distended chest wall veins, collateral veins chest, prominent veins chest, engorged veins chest,
    Pemberton sign, distended veins upper extremities]

focal_wheeze:
  name: Focal wheeze
  kind: sign
  background: 0.0012
  parent: wheeze
  synonyms: [unilateral wheeze, localised wheeze, monophonic wheeze]

inspiratory_squeaks:
  name: Inspiratory squeaks
  kind: sign
  background: 0.0004
  synonyms: [squawks]

shallow_breathing:
  name: Shallow breathing
  kind: sign
  background: 0.006
  hpo: HP:0040213
  synonyms: [splinting respirations, shallow respirations]

reduced_chest_expansion:
  name: Reduced or asymmetric chest expansion
  kind: sign
  background: 0.003
  synonyms: [asymmetric chest expansion, reduced chest expansion, unequal chest rise, asymmetric chest movement]
  denials: [symmetric chest expansion, symmetric chest rise, equal chest rise]

chest_bowel_sounds:
  name: Bowel in the chest
  kind: sign
  background: 0.0003
  synonyms: [bowel sounds hemithorax, bowel sounds chest, bowel loops thorax, nasogastric tube hemithorax,
    stomach in chest, gastric bubble thorax, bowel loops hemithorax]

persistent_air_leak:
  name: Persistent air leak
  kind: sign
  background: 0.0003
  synonyms: [pneumothorax despite chest tube, continuous bubbling chest tube, fallen lung sign, lung fails re expand,
    large air leak]

sternal_wound_infection:
  name: Sternal wound discharge or instability
  kind: sign
  background: 0.0003
  synonyms: [sternal wound discharge, sternal instability, sternal dehiscence, purulent drainage sternotomy,
    sternal wound drainage, sternal click]

purulent_tracheal_secretions:
  name: Purulent tracheal secretions
  kind: sign
  background: 0.001
  synonyms: [purulent endotracheal secretions, thick tracheal secretions, tracheal pseudomembranes,
    increased tracheal secretions, ragged trachea]

stridor_worse_supine:
  name: Positional stridor or floppy larynx
  kind: sign
  background: 0.0002
  parent: stridor
  synonyms: [stridor worse supine, noisy breathing supine, omega shaped epiglottis, collapse supraglottic structures,
    stridor worse feeding, stridor improves prone, noisy breathing improves prone]

tripod_posture:
  name: Tripod posture
  kind: sign
  background: 0.0012
  parent: respiratory_distress
  synonyms: [tripod position, sniffing position, leaning forward neck extended, tripoding]

tonsillar_exudate:
  name: Tonsillar exudate
  kind: sign
  background: 0.008
  parent: pharyngeal_erythema
  synonyms: [pharyngeal exudate, exudative pharyngitis, white patches tonsils, pus on tonsils, exudative tonsillitis,
    white spots tonsils, purulent tonsils, oropharyngeal exudate, exudate throat]
  denials: [oropharynx clear, OP clear]

enlarged_tonsils:
  name: Enlarged tonsils or adenoids
  kind: sign
  background: 0.012
  hpo: HP:0030812
  synonyms: [enlarged tonsils, swollen tonsils, tonsillar hypertrophy, tonsillar swelling, tonsillar enlargement,
    kissing tonsils, adenoid hypertrophy, enlarged adenoids]
  denials: [normal tonsils]

palatal_petechiae:
  name: Palatal petechiae
  kind: sign
  background: 0.0015
  synonyms: [petechiae soft palate, red spots palate]

pharyngeal_membrane:
  name: Grey pharyngeal membrane
  kind: sign
  background: 0.0002
  synonyms: [pharyngeal pseudomembrane, gray membrane tonsils, gray white membrane, grayish membrane,
    membrane bleeds scraped]

uvular_deviation:
  name: Uvular deviation or peritonsillar swelling
  kind: sign
  background: 0.0005
  synonyms: [uvular deviation, uvula deviated, uvula displaced, peritonsillar swelling, bulging soft palate,
    peritonsillar bulge, unilateral tonsillar swelling, tonsil displaced medially]
  denials: [uvula midline]

trismus:
  name: Trismus
  kind: sign
  background: 0.0015
  hpo: HP:0000211
  synonyms: [difficulty opening mouth, limited mouth opening, unable to open mouth, lockjaw, cannot open jaw]

painful_neck_extension:
  name: Painful or limited neck extension
  kind: sign
  background: 0.001
  synonyms: [pain on neck extension, refuses to extend neck, limited neck extension, unable to extend neck,
    refuses to move neck]

floor_of_mouth_swelling:
  name: Swollen floor of the mouth
  kind: sign
  background: 0.0003
  synonyms: [elevated tongue, woody submandibular, induration floor mouth, bilateral submandibular swelling,
    tongue displaced upward, sublingual swelling]

submandibular_swelling:
  name: Submandibular swelling
  kind: sign
  background: 0.0012
  synonyms: [swelling under jaw, enlarged submandibular gland, submandibular mass, tender submandibular gland,
    submental swelling]

cobblestone_pharynx:
  name: Cobblestone pharynx
  kind: sign
  background: 0.002
  synonyms: [pharyngeal cobblestoning, cobblestoning oropharynx]

oral_ulcers:
  name: Mouth ulcers
  kind: sign
  background: 0.01
  hpo: HP:0000155
  synonyms: [oral ulcers, mouth sores, ulcer buccal mucosa, ulcer tongue, oral erosions, ulcer hard palate, oral sores,
    stomatitis, ulcer labial mucosa]

aphthae:
  name: Aphthous ulcers
  kind: sign
  background: 0.003
  hpo: HP:0032154
  parent: oral_ulcers
  synonyms: [aphthae, shallow ulcer erythematous halo, round ulcer yellow base, recurrent mouth ulcers,
    recurrent oral ulcers]

nonhealing_oral_lesion:
  name: Oral mass or nonhealing lesion
  kind: sign
  background: 0.0005
  synonyms: [nonhealing oral lesion, tongue mass, indurated ulcer tongue, nonhealing ulcer mouth, mass floor mouth,
    tonsillar mass, ulcerated tonsil, exophytic oral lesion, nonhealing ulcer lip, erythroplakia]

oral_thrush:
  name: White plaques that scrape off
  kind: sign
  background: 0.004
  parent: oral_white_patch
  synonyms: [thrush, can be scraped off, easily scraped, curd like plaques, wipe off plaques, removable white plaques]

fixed_white_patch:
  name: White patch that cannot be scraped off
  kind: sign
  background: 0.0008
  parent: oral_white_patch
  synonyms: [cannot be scraped off, does not scrape off, leukoplakia, cannot be wiped off, not removable scraping]

oral_white_patch:
  name: White patches in the mouth
  kind: sign
  background: 0.006
  hpo: HP:0002745
  synonyms: [white plaques tongue, white patch tongue, white plaques buccal, white patch buccal, white plaques oral,
    white plaques palate]

glossitis:
  name: Glossitis
  kind: sign
  background: 0.003
  hpo: HP:0000206
  synonyms: [smooth tongue, beefy red tongue, atrophic tongue, loss of papillae, glossy tongue]

angular_cheilitis:
  name: Angular cheilitis
  kind: sign
  background: 0.002
  hpo: HP:0030318
  synonyms: [angular stomatitis, cheilosis, cracks corners mouth, fissures corners mouth]

strawberry_tongue:
  name: Strawberry tongue
  kind: sign
  background: 0.0006
  hpo: HP:0031042
  synonyms: [red tongue prominent papillae, raspberry tongue, bright red tongue]

gingival_hyperplasia:
  name: Gingival hyperplasia
  kind: sign
  background: 0.001
  hpo: HP:0000212
  parent: swollen_gums
  synonyms: [gingival hypertrophy, gum overgrowth]

tooth_tenderness:
  name: Tender tooth or periapical lesion
  kind: sign
  background: 0.002
  parent: toothache
  synonyms: [tooth tender to percussion, periapical lucency, fluctuant gum, gum boil, periapical radiolucency,
    tooth sensitive hot cold]

jaw_clicking:
  name: Jaw clicking or joint tenderness
  kind: sign
  background: 0.001
  synonyms: [jaw clicking, jaw popping, temporomandibular joint tenderness, TMJ tenderness, jaw locking,
    masseter tenderness, temporomandibular crepitus]

parotid_swelling:
  name: Parotid swelling
  kind: sign
  background: 0.002
  synonyms: [enlarged parotid, parotitis, preauricular swelling, swelling angle of jaw, salivary gland enlargement,
    tender parotid, swelling in front of ear]

parotid_mass:
  name: Parotid mass
  kind: sign
  background: 0.0004
  parent: parotid_swelling
  synonyms: [preauricular mass, mass angle mandible, mass in front of ear, salivary gland mass, lump angle jaw]

duct_pus:
  name: Pus from a salivary duct
  kind: sign
  background: 0.0002
  synonyms: [purulent Stensen duct, pus Stensen duct, pus Wharton duct, purulent parotid duct, pus expressed parotid]

neck_mass:
  name: Neck mass or swelling
  kind: sign
  background: 0.008
  synonyms: [neck mass, neck lump, neck swelling]

midline_neck_mass:
  name: Midline neck mass
  kind: sign
  background: 0.0006
  parent: neck_mass
  synonyms: [midline neck swelling, mass near hyoid, midline cystic mass, midline neck lump]

moves_with_tongue:
  name: Mass that moves with the tongue
  kind: sign
  background: 0.0002
  synonyms: [moves tongue protrusion, elevates tongue protrusion, rises sticking out tongue, moves protruding tongue]

moves_with_swallowing:
  name: Mass that moves with swallowing
  kind: sign
  background: 0.0015
  synonyms: [moves with swallowing, elevates with swallowing, rises on swallowing]

lateral_neck_mass:
  name: Lateral neck mass
  kind: sign
  background: 0.0008
  hpo: HP:6000174
  parent: neck_mass
  synonyms: [mass anterior sternocleidomastoid, lateral neck cyst, lateral neck swelling, pit lateral neck,
    swelling anterior sternocleidomastoid]

cystic_neck_mass:
  name: Cystic neck mass
  kind: sign
  background: 0.0008
  parent: neck_mass
  synonyms: [fluctuant neck mass, neck cyst, transilluminating neck mass]

boggy_turbinates:
  name: Swollen or pale turbinates
  kind: sign
  background: 0.004
  synonyms: [pale boggy turbinates, boggy nasal mucosa, swollen turbinates, pale nasal mucosa, turbinate hypertrophy,
    bluish turbinates, edematous turbinates, boggy turbinates]

nasal_polyps:
  name: Nasal polyps
  kind: sign
  background: 0.002
  hpo: HP:0100582
  synonyms: [nasal polyposis, glistening masses nose, polyps nasal cavity, grape like nasal masses]

sinus_tenderness:
  name: Sinus tenderness
  kind: sign
  background: 0.006
  synonyms: [maxillary tenderness, frontal sinus tenderness, tender over cheeks, facial tenderness]

septal_perforation:
  name: Nasal septal perforation or ulceration
  kind: sign
  background: 0.0005
  synonyms: [nasal septal perforation, perforated nasal septum, nasal crusting, nasal ulceration]

catheter_will_not_pass_nose:
  name: Catheter will not pass the nose
  kind: sign
  background: 0.0002
  synonyms: [unable to pass catheter nares, cannot pass catheter nose, inability to pass catheter nasal,
    narrowing posterior choanae]

mouth_breathing:
  name: Mouth breathing or hyponasal speech
  kind: sign
  background: 0.003
  synonyms: [mouth breathing, breathes through mouth, hyponasal speech, adenoid facies]

conductive_hearing_loss:
  name: Conductive hearing loss
  kind: sign
  background: 0.003
  hpo: HP:0000405
  parent: hearing_loss
  synonyms: [air bone gap, negative Rinne, Weber lateralises affected ear, conductive deafness, abnormal Rinne]

sensorineural_hearing_loss:
  name: Sensorineural hearing loss
  kind: sign
  background: 0.006
  hpo: HP:0000407
  parent: hearing_loss
  synonyms: [sensorineural deafness, Weber lateralises unaffected ear, nerve deafness]
  abbreviations: [SNHL]

bulging_eardrum:
  name: Bulging eardrum
  kind: sign
  background: 0.006
  parent: red_eardrum
  synonyms: [bulging tympanic membrane, bulging TM, pus behind tympanic membrane]

red_eardrum:
  name: Red eardrum
  kind: sign
  background: 0.01
  synonyms: [erythematous tympanic membrane, inflamed tympanic membrane, injected tympanic membrane, bullous myringitis,
    erythematous TM]
  denials: [normal tympanic membranes, tympanic membranes clear, TMs clear, TMs normal, pearly gray tympanic membranes]

middle_ear_effusion:
  name: Middle ear effusion or dull eardrum
  kind: sign
  background: 0.006
  hpo: HP:0031353
  synonyms: [middle ear effusion, fluid behind tympanic membrane, immobile tympanic membrane,
    decreased mobility tympanic membrane, dull tympanic membrane, flat tympanogram, opaque tympanic membrane,
    loss of light reflex tympanic, bubbles behind eardrum]

perforated_eardrum:
  name: Perforated eardrum
  kind: sign
  background: 0.0015
  synonyms: [tympanic membrane perforation, ruptured tympanic membrane, perforated tympanic membrane]
  denials: [tympanic membranes intact, TMs intact]

attic_keratin:
  name: Pearly mass or retraction pocket in the ear
  kind: sign
  background: 0.0002
  synonyms: [pearly mass behind the eardrum, retraction pocket, white mass tympanic membrane, keratin debris ear,
    attic crust, scutum erosion, pearly mass middle ear, ossicular erosion]

tragal_tenderness:
  name: Tragal tenderness
  kind: sign
  background: 0.002
  parent: ear_pain
  synonyms: [pain pulling pinna, tender tragus, pain manipulation auricle, pain traction pinna, pain moving auricle]

swollen_ear_canal:
  name: Inflamed ear canal
  kind: sign
  background: 0.002
  synonyms: [swollen ear canal, edematous auditory canal, erythematous auditory canal, erythematous ear canal,
    debris ear canal, swollen external auditory canal, edematous ear canal]
  denials: [ear canals clear]

ear_canal_granulation:
  name: Ear canal granulation or bone erosion
  kind: sign
  background: 0.0002
  synonyms: [granulation tissue in the ear canal, granulation tissue auditory canal,
    granulation bony cartilaginous junction, temporal bone erosion, skull base osteomyelitis]

mastoid_tenderness:
  name: Mastoid tenderness or swelling
  kind: sign
  background: 0.0005
  synonyms: [mastoid tenderness, postauricular swelling, swelling behind ear, tender behind ear, protruding auricle,
    pinna displaced, postauricular erythema, auricle displaced, mastoid swelling]

crowded_oropharynx:
  name: Crowded oropharynx or thick neck
  kind: sign
  background: 0.005
  synonyms: [crowded oropharynx, thick neck, large neck circumference, narrow oropharynx, low lying soft palate,
    high Mallampati]

scaphoid_abdomen:
  name: Scaphoid abdomen
  kind: sign
  background: 0.002
  hpo: HP:0025063
  synonyms: [concave abdomen, sunken abdomen]

nasal_injury_signs:
  name: Injured nose
  kind: sign
  background: 0.0005
  synonyms: [deviated nasal bridge, tender nasal bridge, septal hematoma, punched in nose, crooked nose, nasal trauma]

malocclusion:
  name: Malocclusion
  kind: sign
  background: 0.0006
  synonyms: [teeth do not meet, teeth do not line up, step in dental arch]

posterior_nasal_bleeding:
  name: Blood running down the throat
  kind: sign
  background: 0.0003
  synonyms: [blood posterior pharynx, blood posterior oropharynx, bleeding despite anterior packing,
    bleeding both nostrils]

retracted_eardrum:
  name: Retracted eardrum
  kind: sign
  background: 0.001
  synonyms: [retracted tympanic membrane, negative middle ear pressure]
